func.func @f(%from: memref<8xi8> {llvm.noalias}, %to: memref<8xi8>, %value: i8) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %from[%i] : memref<8xi8>
    affine.store %0, %to[%i] : memref<8xi8>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %to[%i] : memref<8xi8>
    affine.store %value, %from[2] : memref<8xi8>
  }
  return
}
