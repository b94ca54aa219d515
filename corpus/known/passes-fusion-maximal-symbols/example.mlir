func.func @f(%a: memref<8xi8>, %b: memref<i8>, %n: index) {
  affine.for %i = 0 to %n {
    %0 = affine.load %a[%i] : memref<8xi8>
    affine.store %0, %b[] : memref<i8>
  }
  affine.for %j = 0 to 6 step 3 {
    %1 = affine.load %a[%j] : memref<8xi8>
  }
  return
}
