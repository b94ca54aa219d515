func.func @reverse(%a: memref<2xi8>, %tmp: memref<2xi8>) {
  affine.for %i = 0 to 2 {
    %0 = affine.load %a[%i] : memref<2xi8>
    affine.store %0, %tmp[%i] : memref<2xi8>
  }
  affine.for %i = 0 to 2 {
    %0 = affine.load %tmp[%i] : memref<2xi8>
    affine.store %0, %a[1 - %i] : memref<2xi8>
  }
  return
}
