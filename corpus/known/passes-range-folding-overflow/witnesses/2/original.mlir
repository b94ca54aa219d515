module {
  func.func @f0(%arg0: i16, %arg1: i16, %arg2: i1, %arg3: i16) -> (i16, i16) {
    %c0_i16 = arith.constant 0 : i16
    %c9_i16 = arith.constant 9 : i16
    %c17408_i16 = arith.constant 17408 : i16
    %c-32767_i16 = arith.constant -32767 : i16
    %0 = scf.for %arg4 = %c0_i16 to %c9_i16 step %c17408_i16 iter_args(%arg5 = %c-32767_i16) -> (i16)  : i16 {
      %13 = arith.addi %arg4, %arg0 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %c0_i16_0 = arith.constant 0 : i16
    %c-2_i16 = arith.constant -2 : i16
    %c0_i16_1 = arith.constant 0 : i16
    %c1_i16 = arith.constant 1 : i16
    %c1_i16_2 = arith.constant 1 : i16
    %1 = scf.for %arg4 = %c-2_i16 to %c0_i16_1 step %c1_i16 iter_args(%arg5 = %c1_i16_2) -> (i16)  : i16 {
      %13 = arith.muli %arg4, %0 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %c3_i16 = arith.constant 3 : i16
    %2 = arith.andi %1, %c3_i16 : i16
    %c1_i16_3 = arith.constant 1 : i16
    %c1_i16_4 = arith.constant 1 : i16
    %c2_i16 = arith.constant 2 : i16
    %c1_i16_5 = arith.constant 1 : i16
    %3 = scf.for %arg4 = %c1_i16_4 to %c2_i16 step %c1_i16_5 iter_args(%arg5 = %arg1) -> (i16)  : i16 {
      %13 = arith.addi %arg4, %1 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %c3_i16_6 = arith.constant 3 : i16
    %4 = arith.addi %3, %c3_i16_6 : i16
    %c3_i16_7 = arith.constant 3 : i16
    %c0_i16_8 = arith.constant 0 : i16
    %5:3 = scf.if %arg2 -> (i16, i16, i16) {
      scf.yield %1, %arg3, %arg0 : i16, i16, i16
    } else {
      scf.yield %1, %1, %arg3 : i16, i16, i16
    }
    %6 = scf.for %arg4 = %3 to %4 step %c3_i16_7 iter_args(%arg5 = %1) -> (i16)  : i16 {
      %13 = arith.addi %arg4, %5#1 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %7 = scf.for %arg4 = %c0_i16_0 to %2 step %c1_i16_3 iter_args(%arg5 = %6) -> (i16)  : i16 {
      %13 = arith.addi %arg4, %arg3 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %c3_i16_9 = arith.constant 3 : i16
    %8 = arith.andi %7, %c3_i16_9 : i16
    %9 = arith.addi %0, %8 : i16
    %c3_i16_10 = arith.constant 3 : i16
    %c0_i16_11 = arith.constant 0 : i16
    %c3_i16_12 = arith.constant 3 : i16
    %10 = arith.andi %arg3, %c3_i16_12 : i16
    %c1_i16_13 = arith.constant 1 : i16
    %11 = scf.for %arg4 = %c0_i16_11 to %10 step %c1_i16_13 iter_args(%arg5 = %5#1) -> (i16)  : i16 {
      %13 = arith.addi %arg4, %6 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    %12 = scf.for %arg4 = %0 to %9 step %c3_i16_10 iter_args(%arg5 = %11) -> (i16)  : i16 {
      %13 = arith.muli %arg4, %5#2 : i16
      %14 = arith.subi %13, %arg5 : i16
      scf.yield %14 : i16
    }
    return %12, %5#0 : i16, i16
  }
  func.func @f1(%arg0: i33, %arg1: i1, %arg2: f16) -> (f16, i33) {
    %c134217728_i33 = arith.constant 134217728 : i33
    %0 = scf.execute_region -> i33 {
      %c4294967295_i33 = arith.constant 4294967295 : i33
      scf.yield %c4294967295_i33 : i33
    }
    %c0_i33 = arith.constant 0 : i33
    %c3_i33 = arith.constant 3 : i33
    %c3_i33_0 = arith.constant 3 : i33
    %1 = scf.for %arg3 = %c0_i33 to %c3_i33 step %c3_i33_0 iter_args(%arg4 = %0) -> (i33)  : i33 {
      %c8388607_i33 = arith.constant 8388607 : i33
      scf.yield %c8388607_i33 : i33
    }
    %c3_i33_1 = arith.constant 3 : i33
    %2 = arith.andi %1, %c3_i33_1 : i33
    %3 = arith.addi %0, %2 : i33
    %c1_i33 = arith.constant 1 : i33
    %c-4294967296_i33 = arith.constant -4294967296 : i33
    %4:2 = scf.for %arg3 = %0 to %3 step %c1_i33 iter_args(%arg4 = %c-4294967296_i33, %arg5 = %c-4294967296_i33) -> (i33, i33)  : i33 {
      %c17_i33 = arith.constant 17 : i33
      %c-4294967296_i33_5 = arith.constant -4294967296 : i33
      %c3221225472_i33 = arith.constant 3221225472 : i33
      %c1_i33_6 = arith.constant 1 : i33
      %c-1_i33 = arith.constant -1 : i33
      %9:3 = scf.for %arg6 = %c17_i33 to %c-4294967296_i33_5 step %c3221225472_i33 iter_args(%arg7 = %c1_i33_6, %arg8 = %arg0, %arg9 = %c-1_i33) -> (i33, i33, i33)  : i33 {
        %c65535 = arith.constant 65535 : index
        %c-4294967295_i33 = arith.constant -4294967295 : i33
        %10 = scf.index_switch %c65535 -> i33 
        case -4294967296 {
          scf.yield %c-4294967295_i33 : i33
        }
        default {
          scf.yield %arg3 : i33
        }
        scf.yield %10, %arg0, %arg9 : i33, i33, i33
      }
      scf.yield %9#0, %arg5 : i33, i33
    }
    %c134217728_i33_2 = arith.constant 134217728 : i33
    %5:3 = scf.execute_region -> (i1, i33, i33) {
      %false = arith.constant false
      scf.yield %false, %arg0, %4#1 : i1, i33, i33
    }
    %c3_i33_3 = arith.constant 3 : i33
    %6 = arith.andi %5#2, %c3_i33_3 : i33
    %7 = arith.addi %4#0, %6 : i33
    %c1_i33_4 = arith.constant 1 : i33
    %8:2 = scf.for %arg3 = %4#0 to %7 step %c1_i33_4 iter_args(%arg4 = %arg2, %arg5 = %arg2) -> (f16, f16)  : i33 {
      %cst = arith.constant 0.000000e+00 : f16
      scf.yield %cst, %arg4 : f16, f16
    }
    return %8#0, %5#1 : f16, i33
  }
  func.func @f2() {
    return
  }
}
