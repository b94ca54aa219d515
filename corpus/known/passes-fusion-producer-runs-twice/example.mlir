func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %1 = arith.addi %0, %x : i8
    affine.store %1, %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %1 = arith.muli %0, %0 : i8
    affine.store %1, %m[%i] : memref<4xi8>
  }
  return
}
