func.func @f(%m: memref<3xi8>) {
  %alias = memref.cast %m : memref<3xi8> to memref<?xi8>
  affine.for %i = 1 to 3 {
    %0 = affine.load %m[%i - 1] : memref<3xi8>
    memref.store %0, %alias[%i] : memref<?xi8>
  }
  return
}
