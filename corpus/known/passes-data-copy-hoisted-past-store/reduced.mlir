func.func @f(%a: memref<4xi8>, %init: i8) {
  affine.for %i = 0 to 4 step 2 {
    %sum = affine.for %j = 0 to 4 iter_args(%s = %init) -> (i8) {
      %0 = affine.load %a[%j] : memref<4xi8>
      %1 = arith.addi %s, %0 : i8
      affine.yield %1 : i8
    }
    affine.store %sum, %a[%i] : memref<4xi8>
  }
  return
}
