func.func @f(%x: i8, %m: memref<i8>) {
  %n = arith.constant -1 : index
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.store %x, %m[] : memref<i8>
    }
  }
  return
}
