module {
  func.func @f() {
    %0 = ub.poison : i8
    %1 = call @__mlir_math_ctlz_i8(%0) : (i8) -> i8
    return
  }
  func.func private @__mlir_math_ctlz_i8(%arg0: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c8_i8 = arith.constant 8 : i8
    %0:2 = scf.for %arg1 = %c0 to %c8 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c8_i8) -> (i8, i8) {
      %1 = arith.cmpi ne, %arg2, %c0_i8 : i8
      %2 = arith.extui %1 : i1 to i8
      %3 = arith.subi %arg3, %2 : i8
      %4 = arith.shrui %arg2, %c1_i8 : i8
      scf.yield %4, %3 : i8, i8
    }
    return %0#1 : i8
  }
}
