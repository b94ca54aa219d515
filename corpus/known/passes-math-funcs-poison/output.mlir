module {
  func.func @f(%arg0: i8, %arg1: i8) {
    %0 = arith.subi %arg1, %arg0 overflow<nsw, nuw> : i8
    %1 = call @__mlir_math_ctlz_i8(%0) : (i8) -> i8
    return
  }
  func.func private @__mlir_math_ctlz_i8(%arg0: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    %c8_i8 = arith.constant 8 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi eq, %arg0, %c0_i8 : i8
    %1 = scf.if %0 -> (i8) {
      scf.yield %c8_i8 : i8
    } else {
      %c1 = arith.constant 1 : index
      %c1_i8 = arith.constant 1 : i8
      %c8 = arith.constant 8 : index
      %c0_i8_0 = arith.constant 0 : i8
      %2:2 = scf.for %arg1 = %c1 to %c8 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c0_i8_0) -> (i8, i8) {
        %3 = arith.cmpi slt, %arg2, %c0_i8 : i8
        %4:2 = scf.if %3 -> (i8, i8) {
          scf.yield %arg2, %arg3 : i8, i8
        } else {
          %5 = arith.addi %arg3, %c1_i8 : i8
          %6 = arith.shli %arg2, %c1_i8 : i8
          scf.yield %6, %5 : i8, i8
        }
        scf.yield %4#0, %4#1 : i8, i8
      }
      scf.yield %2#1 : i8
    }
    return %1 : i8
  }
}
