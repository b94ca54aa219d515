func.func @f(%m: memref<1xi8>) {
  %alias = memref.cast %m : memref<1xi8> to memref<?xi8>
  affine.for %i = 0 to 2 {
    %0 = affine.load %alias[0] : memref<?xi8>
    %1 = arith.addi %0, %0 : i8
    affine.store %1, %m[0] : memref<1xi8>
  }
  return
}
