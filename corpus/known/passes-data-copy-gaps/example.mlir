func.func @f(%m: memref<3xi32>, %x: i32) {
  affine.for %i = 0 to 3 step 2 {
    affine.store %x, %m[%i] : memref<3xi32>
  }
  return
}
