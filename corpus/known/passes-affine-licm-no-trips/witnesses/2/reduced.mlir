func.func @f(%m: memref<?xi8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xi8>
  affine.for %i = 0 to %n {
    affine.store %x, %m[0] : memref<?xi8>
  }
  return
}
