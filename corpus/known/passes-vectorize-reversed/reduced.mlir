func.func @f(%to: memref<4xi8>, %from: memref<4xi8> {llvm.noalias}) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %from[3 - %i] : memref<4xi8>
    affine.store %0, %to[%i] : memref<4xi8>
  }
  return
}
