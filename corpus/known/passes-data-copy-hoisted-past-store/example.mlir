func.func @f(%a: memref<512xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 512 {
    %sum = affine.for %j = 0 to 2 iter_args(%s = %zero) -> (i32) {
      %0 = affine.load %a[%j] : memref<512xi32>
      %1 = arith.addi %s, %0 : i32
      affine.yield %1 : i32
    }
    affine.store %sum, %a[%i] : memref<512xi32>
  }
  return
}
