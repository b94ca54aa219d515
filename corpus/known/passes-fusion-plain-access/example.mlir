func.func @f(%m: memref<2xi8>, %x: i8) {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 2 {
    affine.store %x, %m[%i] : memref<2xi8>
  }
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[%i] : memref<2xi8>
    %1 = arith.addi %0, %0 : i8
    memref.store %1, %m[%c1] : memref<2xi8>
  }
  return
}
