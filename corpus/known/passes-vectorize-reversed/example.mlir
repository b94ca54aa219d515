func.func @f(%to: memref<2xi8>, %from: memref<2xi8>) {
  affine.for %i = 0 to 2 {
    %0 = affine.load %from[1 - %i] : memref<2xi8>
    affine.store %0, %to[%i] : memref<2xi8>
  }
  return
}
