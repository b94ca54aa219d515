func.func @f(%m: memref<4xi8>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 4 {
    affine.parallel (%j) = (0) to (4) {
      affine.for %k = 0 to 4 {
        %0 = affine.load %m[%k] : memref<4xi8>
      }
      %1 = affine.load %m[%j] : memref<4xi8>
    }
  }
  return
}
