module {
  func.func @f0() -> i128 {
    %cst = arith.constant 2.000000e+00 : f16
    %0 = arith.bitcast %cst : f16 to f16
    %1 = arith.fptosi %0 : f16 to i128
    return %1 : i128
  }
  func.func @f1(%arg0: i3) -> (i3, i3, i3, i3, i1, i1, i1, i1, i1) {
    %c1_i3 = arith.constant 1 : i3
    %sum, %overflow = arith.addui_extended %arg0, %c1_i3 : i3, i1
    %0 = arith.extui %overflow : i1 to i3
    %c2_i3 = arith.constant 2 : i3
    %sum_0, %overflow_1 = arith.addui_extended %0, %c2_i3 : i3, i1
    %c2_i3_2 = arith.constant 2 : i3
    %1 = arith.shrui %sum_0, %c2_i3_2 exact : i3
    %2 = arith.xori %1, %c2_i3_2 : i3
    %sum_3, %overflow_4 = arith.addui_extended %2, %1 : i3, i1
    %c1_i3_5 = arith.constant 1 : i3
    %c2_i3_6 = arith.constant 2 : i3
    %sum_7, %overflow_8 = arith.addui_extended %c2_i3_6, %c1_i3_5 : i3, i1
    %c1_i3_9 = arith.constant 1 : i3
    %c1_i3_10 = arith.constant 1 : i3
    %sum_11, %overflow_12 = arith.addui_extended %c1_i3_9, %c1_i3_10 : i3, i1
    %3 = arith.xori %sum_11, %sum_11 : i3
    %sum_13, %overflow_14 = arith.addui_extended %3, %sum_11 : i3, i1
    return %sum, %sum_3, %sum_7, %sum_13, %overflow_1, %overflow_4, %overflow_8, %overflow_12, %overflow_14 : i3, i3, i3, i3, i1, i1, i1, i1, i1
  }
  func.func @f2(%arg0: f16, %arg1: i1, %arg2: index, %arg3: f16, %arg4: i1, %arg5: index, %arg6: index, %arg7: f16) -> (f16, i1, f16, i1, i1, index, index, i1, index, index, i1, index, i1) {
    %c1 = arith.constant 1 : index
    %0 = arith.andi %arg2, %c1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %1:3 = fir.iterate_while (%arg8 = %0 to %c2 step %c2_0) and (%arg9 = %arg1) iter_args(%arg10 = %arg0, %arg11 = %arg0) -> (f16, f16) {
      %cst_10 = arith.constant 2.500000e+00 : f16
      %true_11 = arith.constant true
      %true_12 = arith.constant true
      %9 = arith.floordivsi %true_11, %true_12 : i1
      %c0_13 = arith.constant 0 : index
      %c0_14 = arith.constant 0 : index
      %c1_15 = arith.constant 1 : index
      %10:2 = fir.iterate_while (%arg12 = %c0_13 to %c0_14 step %c1_15) and (%arg13 = %9) iter_args(%arg14 = %arg3) -> (f16) {
        fir.result %9, %arg11 : i1, f16
      }
      fir.result %arg9, %cst_10, %10#1 : i1, f16, f16
    }
    %cst = arith.constant 0x7E00 : f16
    %true = arith.constant true
    %true_1 = arith.constant true
    %2 = arith.floordivsi %1#0, %true_1 : i1
    %low, %high = arith.mulsi_extended %arg4, %2 : i1
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %low_4, %high_5 = arith.mulsi_extended %arg6, %c1_3 : index
    %c3 = arith.constant 3 : index
    %3 = arith.andi %high_5, %c3 : index
    %c-1 = arith.constant -1 : index
    %4:4 = fir.iterate_while (%arg8 = %3 to %c0_2 step %c-1) and (%arg9 = %low) iter_args(%arg10 = %c-9223372036854775808, %arg11 = %c-9223372036854775808, %arg12 = %arg5) -> (index, index, index) {
      %c-9223372036854775808_10 = arith.constant -9223372036854775808 : index
      fir.result %1#0, %c-9223372036854775808_10, %arg6, %arg11 : i1, index, index, index
    }
    %c3_6 = arith.constant 3 : index
    %5 = arith.andi %4#3, %c3_6 : index
    %c-2 = arith.constant -2 : index
    %6:3 = fir.iterate_while (%arg8 = %5 to %c0 step %c-2) and (%arg9 = %low) iter_args(%arg10 = %arg2, %arg11 = %arg2) -> (index, index) {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      fir.result %arg9, %arg10, %c-9223372036854775807 : i1, index, index
    }
    %c1_7 = arith.constant 1 : index
    %7 = arith.andi %6#1, %c1_7 : index
    %c2_8 = arith.constant 2 : index
    %c-2_9 = arith.constant -2 : index
    %8:3 = fir.iterate_while (%arg8 = %c2_8 to %7 step %c-2_9) and (%arg9 = %true) iter_args(%arg10 = %1#2, %arg11 = %cst) -> (f16, f16) {
      %cst_10 = arith.constant 1.000000e+00 : f16
      %c1_11 = arith.constant 1 : index
      %9 = arith.andi %6#1, %c1_11 : index
      %c2_12 = arith.constant 2 : index
      %c-1_13 = arith.constant -1 : index
      %10:4 = fir.iterate_while (%arg12 = %c2_12 to %9 step %c-1_13) and (%arg13 = %arg4) iter_args(%arg14 = %cst_10, %arg15 = %arg11, %arg16 = %arg7) -> (f16, f16, f16) {
        %false = arith.constant false
        fir.result %false, %arg16, %arg16, %arg0 : i1, f16, f16, f16
      }
      fir.result %arg9, %10#2, %arg7 : i1, f16, f16
    }
    return %8#2, %1#0, %1#1, %low, %high, %low_4, %high_5, %4#0, %4#1, %4#2, %6#0, %6#2, %8#0 : f16, i1, f16, i1, i1, index, index, i1, index, index, i1, index, i1
  }
  func.func @f3() -> i8 {
    %0 = fir.alloca !fir.char<1,7>
    %c6 = arith.constant 6 : index
    %1 = fir.emboxchar %0, %c6 : (!fir.ref<!fir.char<1,7>>, index) -> !fir.boxchar<1>
    %2 = fir.boxchar_len %1 : (!fir.boxchar<1>) -> i8
    return %2 : i8
  }
}
