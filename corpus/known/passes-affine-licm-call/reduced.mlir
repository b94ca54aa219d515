func.func @f(%m: memref<1xi8>) {
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[0] : memref<1xi8>
    func.call @store_doubled(%0, %m) : (i8, memref<1xi8>) -> ()
  }
  return
}
func.func private @store_doubled(%x: i8, %m: memref<1xi8>) {
  %0 = arith.addi %x, %x : i8
  affine.store %0, %m[0] : memref<1xi8>
  return
}
