module {
  func.func @f(%arg0: i8 {llvm.signext}, %arg1: i8) -> i8 {
    %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg0) -> (i8) {
      %c-1_i8 = arith.constant -1 : i8
      %1 = arith.addi %arg3, %c-1_i8 : i8
      func.call @use(%1) : (i8) -> ()
      affine.yield %arg1 : i8
    }
    return %0 : i8
  }
  func.func private @use(i8)
}
