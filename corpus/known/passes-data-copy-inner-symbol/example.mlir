func.func @f(%m: memref<8xi8>, %n: index, %x: i8) {
  affine.for %i = 0 to 2 {
    %s = arith.addi %n, %n : index
    affine.store %x, %m[symbol(%s)] : memref<8xi8>
  }
  return
}
