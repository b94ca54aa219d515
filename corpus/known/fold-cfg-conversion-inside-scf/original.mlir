module {
  func.func @f0(%arg0: i3, %arg1: i3) -> i3 {
    %c0_i3 = arith.constant 0 : i3
    cf.switch %c0_i3 : i3, [
      default: ^bb2(%arg1 : i3),
      5: ^bb1(%arg1 : i3)
    ]
  ^bb1(%0: i3):  // pred: ^bb0
    cf.br ^bb2(%0 : i3)
  ^bb2(%1: i3):  // 2 preds: ^bb0, ^bb1
    %2 = math.ipowi %arg0, %1 : i3
    %3 = math.ipowi %1, %1 : i3
    %4 = math.ipowi %2, %3 : i3
    return %4 : i3
  }
  func.func @f1(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: index) -> (index, i1, i1, i1, index) {
    %true = arith.constant true
    %0:3 = fir.if %arg0 -> (i1, i1, i1) {
      fir.result %arg2, %arg0, %arg2 : i1, i1, i1
    } else {
      fir.result %arg0, %arg1, %arg0 : i1, i1, i1
    }
    %false = arith.constant false
    %false_0 = arith.constant false
    %1:2 = fir.if %0#1 -> (i1, i1) {
      fir.result %false, %false : i1, i1
    } else {
      fir.result %false, %arg0 : i1, i1
    }
    %2:2 = fir.if %1#1 -> (index, index) {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      fir.result %c-9223372036854775808, %arg3 : index, index
    } else {
      fir.result %arg3, %arg3 : index, index
    }
    return %2#1, %0#0, %0#2, %1#0, %2#0 : index, i1, i1, i1, index
  }
  func.func @f2(%arg0: f32, %arg1: i1, %arg2: i128, %arg3: f32, %arg4: f32, %arg5: index, %arg6: i1, %arg7: i1, %arg8: index) -> (f32, f32, f32, f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %0 = fir.do_loop %arg9 = %c1 to %c0 step %c-1 iter_args(%arg10 = %arg0) -> (f32) {
      %false = arith.constant false
      %cst_3 = arith.constant 1.500000e+00 : f32
      %5:3 = scf.if %arg1 -> (i1, i1, f32) {
        %false_4 = arith.constant false
        %true = arith.constant true
        scf.yield %false_4, %true, %arg10 : i1, i1, f32
      } else {
        %true = arith.constant true
        scf.yield %true, %arg1, %arg10 : i1, i1, f32
      }
      %6:3 = scf.if %5#0 -> (f32, f32, f32) {
        %cst_4 = arith.constant 1.000000e+00 : f32
        %cst_5 = arith.constant 0x7F800000 : f32
        %cst_6 = arith.constant 1.000000e+00 : f32
        %c1_7 = arith.constant 1 : index
        %7 = arith.andi %arg9, %c1_7 : index
        %c3_8 = arith.constant 3 : index
        %8 = arith.andi %arg9, %c3_8 : index
        %c-1_9 = arith.constant -1 : index
        %9:4 = fir.iterate_while (%arg11 = %8 to %7 step %c-1_9) and (%arg12 = %5#0) iter_args(%arg13 = %arg10, %arg14 = %cst_5, %arg15 = %cst_6) -> (f32, f32, f32) {
          fir.result %5#0, %5#2, %5#2, %5#2 : i1, f32, f32, f32
        }
        scf.yield %arg0, %cst_4, %9#3 : f32, f32, f32
      } else {
        %cst_4 = arith.constant 0x7F800000 : f32
        %c3_i128 = arith.constant 3 : i128
        %7 = arith.andi %arg2, %c3_i128 : i128
        %8:2 = scf.while (%arg11 = %7, %arg12 = %cst_4) : (i128, f32) -> (f32, i128) {
          %c1_i128 = arith.constant 1 : i128
          %9 = arith.cmpi slt, %arg11, %c1_i128 : i128
          scf.condition(%9) %arg3, %arg11 : f32, i128
        } do {
        ^bb0(%arg11: f32, %arg12: i128):
          %c1_i128 = arith.constant 1 : i128
          %9 = arith.addi %arg12, %c1_i128 : i128
          scf.yield %9, %arg11 : i128, f32
        }
        scf.yield %8#0, %8#0, %arg4 : f32, f32, f32
      }
      fir.result %6#1 : f32
    }
    %c3 = arith.constant 3 : index
    %1 = arith.andi %arg5, %c3 : index
    %cst = arith.constant -1.000000e+00 : f32
    %2:3 = scf.index_switch %1 -> f32, f32, f32 
    default {
      %c1_3 = arith.constant 1 : index
      %5 = arith.andi %arg5, %c1_3 : index
      %c1_4 = arith.constant 1 : index
      %c-2 = arith.constant -2 : index
      %6:3 = fir.iterate_while (%arg9 = %c1_4 to %5 step %c-2) and (%arg10 = %arg6) iter_args(%arg11 = %arg4, %arg12 = %0) -> (f32, f32) {
        fir.result %arg7, %arg4, %arg4 : i1, f32, f32
      }
      %cst_5 = arith.constant -1.000000e+10 : f32
      %cst_6 = arith.constant 1.00000012 : f32
      scf.yield %6#1, %cst_5, %cst_6 : f32, f32, f32
    }
    %c1_0 = arith.constant 1 : index
    %3 = arith.andi %arg8, %c1_0 : index
    %c1_1 = arith.constant 1 : index
    %c-1_2 = arith.constant -1 : index
    %4:3 = fir.do_loop %arg9 = %c1_1 to %3 step %c-1_2 iter_args(%arg10 = %0, %arg11 = %0, %arg12 = %2#0) -> (f32, f32, f32) {
      %cst_3 = arith.constant 0.000000e+00 : f32
      fir.result %cst_3, %arg10, %arg12 : f32, f32, f32
    }
    return %4#1, %2#2, %4#0, %4#2 : f32, f32, f32, f32
  }
}
