module {
  func.func @f0() -> (i128, i128) {
    %c-1_i128 = arith.constant -1 : i128
    %c0_i128 = arith.constant 0 : i128
    %0 = call @__mlir_math_ctlz_i128(%c0_i128) : (i128) -> i128
    return %0, %c0_i128 : i128, i128
  }
  func.func @f1(%arg0: i16) -> (i16, i16, i16) {
    %c0_i16 = arith.constant 0 : i16
    %c1_i16 = arith.constant 1 : i16
    %0 = arith.divui %arg0, %c1_i16 exact : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %c-32767_i16 = arith.constant -32767 : i16
    %1 = arith.remui %c-32768_i16, %c-32767_i16 : i16
    %c-1_i16 = arith.constant -1 : i16
    %2 = arith.muli %c-1_i16, %1 overflow<nsw> : i16
    %3 = arith.divui %2, %arg0 : i16
    return %0, %3, %2 : i16, i16, i16
  }
  func.func private @__mlir_math_ctlz_i128(%arg0: i128) -> i128 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
    %c128_i128 = arith.constant 128 : i128
    %c0_i128 = arith.constant 0 : i128
    %0 = arith.cmpi eq, %arg0, %c0_i128 : i128
    %1 = scf.if %0 -> (i128) {
      scf.yield %c128_i128 : i128
    } else {
      %c1 = arith.constant 1 : index
      %c1_i128 = arith.constant 1 : i128
      %c128 = arith.constant 128 : index
      %c0_i128_0 = arith.constant 0 : i128
      %2:2 = scf.for %arg1 = %c1 to %c128 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c0_i128_0) -> (i128, i128) {
        %3 = arith.cmpi slt, %arg2, %c0_i128 : i128
        %4:2 = scf.if %3 -> (i128, i128) {
          scf.yield %arg2, %arg3 : i128, i128
        } else {
          %5 = arith.addi %arg3, %c1_i128 : i128
          %6 = arith.shli %arg2, %c1_i128 : i128
          scf.yield %6, %5 : i128, i128
        }
        scf.yield %4#0, %4#1 : i128, i128
      }
      scf.yield %2#1 : i128
    }
    return %1 : i128
  }
}
