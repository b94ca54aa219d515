module {
  func.func @f0(%arg0: bf16, %arg1: index, %arg2: index, %arg3: bf16, %arg4: bf16, %arg5: i1, %arg6: i16, %arg7: index, %arg8: i16) -> (bf16, i16, i16, bf16) {
    %true = arith.constant true
    %0 = scf.if %true -> (bf16) {
      scf.yield %arg0 : bf16
    } else {
      %c0_i16_7 = arith.constant 0 : i16
      %c0_i16_8 = arith.constant 0 : i16
      %c3_i16_9 = arith.constant 3 : i16
      %12 = arith.andi %c0_i16_8, %c3_i16_9 : i16
      %c1_i16_10 = arith.constant 1 : i16
      %c1273621183529215331 = arith.constant 1273621183529215331 : index
      %13:2 = scf.for %arg9 = %c0_i16_7 to %12 step %c1_i16_10 iter_args(%arg10 = %c1273621183529215331, %arg11 = %arg1) -> (index, index)  : i16 {
        scf.yield %arg2, %arg11 : index, index
      }
      %14:3 = scf.index_switch %13#0 -> bf16, bf16, bf16 
      case 3 {
        %15 = scf.if %arg5 -> (bf16) {
          %cst_15 = arith.constant -3.276800e+04 : bf16
          scf.yield %cst_15 : bf16
        } else {
          scf.yield %arg3 : bf16
        }
        %cst_11 = arith.constant 0xFFC0 : bf16
        %16 = scf.if %arg5 -> (bf16) {
          scf.yield %cst_11 : bf16
        } else {
          %cst_15 = arith.constant 0.000000e+00 : bf16
          scf.yield %cst_15 : bf16
        }
        %c0_i16_12 = arith.constant 0 : i16
        %c3_i16_13 = arith.constant 3 : i16
        %c1_i16_14 = arith.constant 1 : i16
        %17:3 = scf.for %arg9 = %c0_i16_12 to %c3_i16_13 step %c1_i16_14 iter_args(%arg10 = %15, %arg11 = %16, %arg12 = %15) -> (bf16, bf16, bf16)  : i16 {
          %cst_15 = arith.constant -6.553600e+04 : bf16
          scf.yield %cst_15, %16, %15 : bf16, bf16, bf16
        }
        scf.yield %15, %16, %17#0 : bf16, bf16, bf16
      }
      default {
        %cst_11 = arith.constant -0.000000e+00 : bf16
        scf.yield %arg3, %cst_11, %cst_11 : bf16, bf16, bf16
      }
      scf.yield %14#2 : bf16
    }
    %c0_i16 = arith.constant 0 : i16
    %c0_i16_0 = arith.constant 0 : i16
    %c3_i16 = arith.constant 3 : i16
    %c1_i16 = arith.constant 1 : i16
    %1 = scf.for %arg9 = %c0_i16_0 to %c3_i16 step %c1_i16 iter_args(%arg10 = %arg6) -> (i16)  : i16 {
      scf.yield %arg6 : i16
    }
    %2 = scf.execute_region -> i16 no_inline {
      scf.yield %arg6 : i16
    }
    %c3_i16_1 = arith.constant 3 : i16
    %3 = arith.andi %2, %c3_i16_1 : i16
    %4 = arith.addi %1, %3 : i16
    %c3_i16_2 = arith.constant 3 : i16
    %c14496_i16 = arith.constant 14496 : i16
    %c3 = arith.constant 3 : index
    %5 = arith.andi %arg7, %c3 : index
    %c1_i16_3 = arith.constant 1 : i16
    %6:3 = scf.index_switch %5 -> i16, i16, i16 
    case 3 {
      %c7_i16 = arith.constant 7 : i16
      %c1_i16_7 = arith.constant 1 : i16
      scf.yield %c7_i16, %c1_i16_7, %c7_i16 : i16, i16, i16
    }
    case 1 {
      %c2_i16 = arith.constant 2 : i16
      scf.yield %c2_i16, %c2_i16, %c2_i16 : i16, i16, i16
    }
    default {
      %c-1_i16 = arith.constant -1 : i16
      %c-32768_i16 = arith.constant -32768 : i16
      scf.yield %c-1_i16, %c-32768_i16, %arg8 : i16, i16, i16
    }
    %7:2 = scf.for %arg9 = %1 to %4 step %c3_i16_2 iter_args(%arg10 = %c14496_i16, %arg11 = %6#0) -> (i16, i16)  : i16 {
      scf.yield %arg11, %arg11 : i16, i16
    }
    %c3_i16_4 = arith.constant 3 : i16
    %8 = arith.andi %7#1, %c3_i16_4 : i16
    %c1_i16_5 = arith.constant 1 : i16
    %cst = arith.constant 3.276800e+04 : bf16
    %9:3 = scf.for %arg9 = %c0_i16 to %8 step %c1_i16_5 iter_args(%arg10 = %6#1, %arg11 = %cst, %arg12 = %6#2) -> (i16, bf16, i16)  : i16 {
      scf.yield %arg12, %arg11, %arg12 : i16, bf16, i16
    }
    %c3_i16_6 = arith.constant 3 : i16
    %10 = arith.andi %9#2, %c3_i16_6 : i16
    %11:3 = scf.while (%arg9 = %10, %arg10 = %0) : (i16, bf16) -> (bf16, i16, bf16) {
      %c4_i16 = arith.constant 4 : i16
      %12 = arith.cmpi ne, %arg9, %c4_i16 : i16
      %cst_7 = arith.constant 1.000000e+00 : bf16
      scf.condition(%12) %arg0, %arg9, %cst_7 : bf16, i16, bf16
    } do {
    ^bb0(%arg9: bf16, %arg10: i16, %arg11: bf16):
      %c3_i16_7 = arith.constant 3 : i16
      %12 = arith.cmpi ult, %arg10, %c3_i16_7 : i16
      %c1_i16_8 = arith.constant 1 : i16
      %13 = arith.addi %arg10, %c1_i16_8 : i16
      scf.yield %13, %arg0 : i16, bf16
    }
    return %11#0, %7#1, %9#0, %9#1 : bf16, i16, i16, bf16
  }
  func.func @f1() -> (i64, i64) {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %false = arith.constant false
    %c2251799813685249_i64 = arith.constant 2251799813685249 : i64
    %c31_i64 = arith.constant 31 : i64
    %0:2 = scf.if %false -> (i64, i64) {
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %c1099511627775_i64 = arith.constant 1099511627775 : i64
      %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
      %c4611687117939015679_i64 = arith.constant 4611687117939015679 : i64
      %c1099511627774_i64 = arith.constant 1099511627774 : i64
      %false_1 = arith.constant false
      %c0_i64_2 = arith.constant 0 : i64
      %2 = scf.if %false_1 -> (i64) {
        scf.yield %c0_i64_2 : i64
      } else {
        scf.yield %c0_i64_2 : i64
      }
      %3 = scf.for %arg0 = %c1099511627775_i64 to %c-9223372036854775807_i64 step %c4611687117939015679_i64 iter_args(%arg1 = %c1099511627774_i64) -> (i64)  : i64 {
        %4 = arith.addi %arg0, %2 : i64
        %5 = arith.subi %4, %arg1 : i64
        scf.yield %5 : i64
      }
      scf.yield %c-9223372036854775808_i64, %3 : i64, i64
    } else {
      %c0_i64_1 = arith.constant 0 : i64
      %c1099511627777_i64 = arith.constant 1099511627777 : i64
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %c6917529027641081856_i64 = arith.constant 6917529027641081856 : i64
      %c1099511627776_i64 = arith.constant 1099511627776 : i64
      %c10_i64 = arith.constant 10 : i64
      %c2147483648_i64 = arith.constant 2147483648 : i64
      %c4611686018427388416_i64 = arith.constant 4611686018427388416 : i64
      %c16384_i64 = arith.constant 16384 : i64
      %c1023_i64 = arith.constant 1023 : i64
      %2 = scf.for %arg0 = %c10_i64 to %c2147483648_i64 step %c4611686018427388416_i64 iter_args(%arg1 = %c16384_i64) -> (i64)  : i64 {
        %4 = arith.muli %arg0, %c1023_i64 : i64
        %5 = arith.subi %4, %arg1 : i64
        scf.yield %5 : i64
      }
      %3 = scf.for %arg0 = %c1099511627777_i64 to %c-9223372036854775808_i64 step %c6917529027641081856_i64 iter_args(%arg1 = %c1099511627776_i64) -> (i64)  : i64 {
        %4 = arith.addi %arg0, %2 : i64
        %5 = arith.subi %4, %arg1 : i64
        scf.yield %5 : i64
      }
      scf.yield %c0_i64_1, %3 : i64, i64
    }
    %c0_i64_0 = arith.constant 0 : i64
    %1 = scf.for %arg0 = %c0_i64 to %c1_i64 step %c3_i64 iter_args(%arg1 = %0#1) -> (i64)  : i64 {
      %2 = arith.muli %arg0, %c0_i64_0 : i64
      %3 = arith.subi %2, %arg1 : i64
      scf.yield %3 : i64
    }
    return %1, %0#0 : i64, i64
  }
  func.func @f2() -> (i64, i1, i1) {
    %true = arith.constant true
    %true_0 = arith.constant true
    %false = arith.constant false
    %true_1 = arith.constant true
    %0:3 = scf.if %true -> (i1, i1, i1) {
      %true_4 = arith.constant true
      %false_5 = arith.constant false
      scf.yield %true_4, %false_5, %true_4 : i1, i1, i1
    } else {
      %true_4 = arith.constant true
      scf.yield %true_4, %true_4, %true_1 : i1, i1, i1
    }
    %true_2 = arith.constant true
    %false_3 = arith.constant false
    %1:2 = scf.if %0#2 -> (i1, i1) {
      %true_4 = arith.constant true
      scf.yield %true_4, %true_4 : i1, i1
    } else {
      %true_4 = arith.constant true
      scf.yield %true_2, %true_4 : i1, i1
    }
    %c-32767_i16 = arith.constant -32767 : i16
    %c-32767_i64 = arith.constant -32767 : i64
    %2:2 = scf.if %1#1 -> (i16, i64) {
      %c1024_i16 = arith.constant 1024 : i16
      %3 = scf.if %1#1 -> (i16) {
        %c-3_i16 = arith.constant -3 : i16
        %4 = scf.if %1#1 -> (i16) {
          %c5_i16 = arith.constant 5 : i16
          scf.yield %c5_i16 : i16
        } else {
          %c-32768_i16 = arith.constant -32768 : i16
          scf.yield %c-32768_i16 : i16
        }
        scf.yield %4 : i16
      } else {
        %c-22264_i16 = arith.constant -22264 : i16
        scf.yield %c-22264_i16 : i16
      }
      %c-2_i64 = arith.constant -2 : i64
      scf.yield %3, %c-2_i64 : i16, i64
    } else {
      %c1757585763319751180_i64 = arith.constant 1757585763319751180 : i64
      %c16384_i16 = arith.constant 16384 : i16
      %3:2 = scf.if %1#1 -> (i64, i16) {
        scf.yield %c1757585763319751180_i64, %c16384_i16 : i64, i16
      } else {
        %c0_i64_6 = arith.constant 0 : i64
        scf.yield %c0_i64_6, %c16384_i16 : i64, i16
      }
      %c-2_i64 = arith.constant -2 : i64
      %c-1_i64 = arith.constant -1 : i64
      %c1_i64 = arith.constant 1 : i64
      %c0_i16 = arith.constant 0 : i16
      %c16383_i16 = arith.constant 16383 : i16
      %c16384_i16_4 = arith.constant 16384 : i16
      %c0_i64 = arith.constant 0 : i64
      %c4294967296_i64 = arith.constant 4294967296 : i64
      %c-1_i64_5 = arith.constant -1 : i64
      %4:3 = scf.for %arg0 = %c0_i16 to %c16383_i16 step %c16384_i16_4 iter_args(%arg1 = %c0_i64, %arg2 = %c4294967296_i64, %arg3 = %c-1_i64_5) -> (i64, i64, i64)  : i16 {
        %c-1_i64_6 = arith.constant -1 : i64
        scf.yield %c-1_i64_6, %c-1_i64_6, %arg3 : i64, i64, i64
      }
      %c4757555674076486914_i64 = arith.constant 4757555674076486914 : i64
      %5:3 = scf.for %arg0 = %c-2_i64 to %c-1_i64 step %c1_i64 iter_args(%arg1 = %4#0, %arg2 = %4#0, %arg3 = %c4757555674076486914_i64) -> (i64, i64, i64)  : i64 {
        %c7_i64 = arith.constant 7 : i64
        scf.yield %c7_i64, %c7_i64, %c7_i64 : i64, i64, i64
      }
      scf.yield %3#1, %5#1 : i16, i64
    }
    return %2#1, %0#1, %1#0 : i64, i1, i1
  }
}
