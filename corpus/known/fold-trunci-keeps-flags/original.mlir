module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: i32, %arg4: i33, %arg5: i33, %arg6: f32) -> (i32, i32) {
    %cst = arith.constant 1.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %0:4 = scf.while (%arg7 = %c0_i32, %arg8 = %cst, %arg9 = %arg0, %arg10 = %arg0) : (i32, f32, i32, i32) -> (f32, i32, i32, i32) {
      %c4_i32 = arith.constant 4 : i32
      %1 = arith.cmpi slt, %arg7, %c4_i32 : i32
      %c1_i33 = arith.constant 1 : i33
      %2:3 = scf.while (%arg11 = %c1_i33, %arg12 = %arg7, %arg13 = %arg9) : (i33, i32, i32) -> (i32, i33, i32) {
        %c4_i33 = arith.constant 4 : i33
        %5 = arith.cmpi ne, %arg11, %c4_i33 : i33
        %c1_i33_1 = arith.constant 1 : i33
        %6 = arith.addi %arg11, %c1_i33_1 : i33
        scf.condition(%5) %arg13, %6, %arg12 : i32, i33, i32
      } do {
      ^bb0(%arg11: i32, %arg12: i33, %arg13: i32):
        scf.yield %arg12, %arg11, %arg11 : i33, i32, i32
      }
      %c1_i32 = arith.constant 1 : i32
      %3:4 = scf.while (%arg11 = %c1_i32, %arg12 = %arg7, %arg13 = %2#2, %arg14 = %arg7) : (i32, i32, i32, i32) -> (i32, i32, i32, i32) {
        %c0_i32_1 = arith.constant 0 : i32
        %5 = arith.cmpi slt, %arg11, %c0_i32_1 : i32
        %6 = arith.andi %5, %1 : i1
        %c-2147483648_i32 = arith.constant -2147483648 : i32
        %c1_i32_2 = arith.constant 1 : i32
        scf.condition(%6) %arg11, %c-2147483648_i32, %c1_i32_2, %arg14 : i32, i32, i32, i32
      } do {
      ^bb0(%arg11: i32, %arg12: i32, %arg13: i32, %arg14: i32):
        %c8193_i32 = arith.constant 8193 : i32
        %c1_i32_1 = arith.constant 1 : i32
        %5 = arith.addi %arg11, %c1_i32_1 : i32
        scf.yield %5, %arg12, %c8193_i32, %arg13 : i32, i32, i32, i32
      }
      %c1_i33_0 = arith.constant 1 : i33
      %4:3 = scf.while (%arg11 = %c1_i33_0, %arg12 = %3#2, %arg13 = %arg1) : (i33, i32, i32) -> (i33, i32, i32) {
        %c0_i33 = arith.constant 0 : i33
        %5 = arith.cmpi ult, %arg11, %c0_i33 : i33
        %6 = arith.andi %5, %arg2 : i1
        %c1_i33_1 = arith.constant 1 : i33
        %7:3 = scf.while (%arg14 = %c1_i33_1, %arg15 = %arg3, %arg16 = %2#0) : (i33, i32, i32) -> (i32, i32, i33) {
          %c4_i33 = arith.constant 4 : i33
          %9 = arith.cmpi ne, %arg14, %c4_i33 : i33
          %c1_i33_3 = arith.constant 1 : i33
          %10 = arith.addi %arg14, %c1_i33_3 : i33
          scf.condition(%9) %arg15, %arg16, %10 : i32, i32, i33
        } do {
        ^bb0(%arg14: i32, %arg15: i32, %arg16: i33):
          %c4_i33 = arith.constant 4 : i33
          %9 = arith.cmpi ne, %arg16, %c4_i33 : i33
          %c-8194_i32 = arith.constant -8194 : i32
          scf.yield %arg16, %2#0, %c-8194_i32 : i33, i32, i32
        }
        %c0_i33_2 = arith.constant 0 : i33
        %8:3 = scf.while (%arg14 = %c0_i33_2, %arg15 = %arg8, %arg16 = %7#0) : (i33, f32, i32) -> (i33, f32, i32) {
          %c4_i33 = arith.constant 4 : i33
          %9 = arith.cmpi ne, %arg14, %c4_i33 : i33
          %cst_3 = arith.constant 5.000000e-01 : f32
          scf.condition(%9) %arg14, %cst_3, %arg16 : i33, f32, i32
        } do {
        ^bb0(%arg14: i33, %arg15: f32, %arg16: i32):
          %c1_i33_3 = arith.constant 1 : i33
          %9 = arith.cmpi ule, %arg14, %c1_i33_3 : i33
          %cst_4 = arith.constant 1.500000e+00 : f32
          %c2147483647_i32 = arith.constant 2147483647 : i32
          %c3_i32 = arith.constant 3 : i32
          %10 = arith.andi %arg3, %c3_i32 : i32
          %11:4 = scf.while (%arg17 = %10, %arg18 = %c2147483647_i32, %arg19 = %3#2) : (i32, i32, i32) -> (i32, i32, i32, i32) {
            %c0_i32_6 = arith.constant 0 : i32
            %13 = arith.cmpi ule, %arg17, %c0_i32_6 : i32
            %c1_i32_7 = arith.constant 1 : i32
            %14 = arith.addi %arg17, %c1_i32_7 : i32
            scf.condition(%13) %14, %arg18, %arg12, %arg17 : i32, i32, i32, i32
          } do {
          ^bb0(%arg17: i32, %arg18: i32, %arg19: i32, %arg20: i32):
            scf.yield %arg17, %arg0, %arg13 : i32, i32, i32
          }
          %c1_i33_5 = arith.constant 1 : i33
          %12 = arith.addi %arg14, %c1_i33_5 : i33
          scf.yield %12, %cst_4, %11#2 : i33, f32, i32
        }
        scf.condition(%6) %arg11, %arg12, %8#2 : i33, i32, i32
      } do {
      ^bb0(%arg11: i33, %arg12: i32, %arg13: i32):
        %c-2147483647_i32 = arith.constant -2147483647 : i32
        %c1_i33_1 = arith.constant 1 : i33
        %c3_i33 = arith.constant 3 : i33
        %5 = arith.andi %c1_i33_1, %c3_i33 : i33
        %6:2 = scf.while (%arg14 = %5, %arg15 = %2#0, %arg16 = %2#0, %arg17 = %3#1) : (i33, i32, i32, i32) -> (i33, i32) {
          %c2_i33 = arith.constant 2 : i33
          %13 = arith.cmpi ule, %arg14, %c2_i33 : i33
          scf.condition(%13) %arg14, %arg15 : i33, i32
        } do {
        ^bb0(%arg14: i33, %arg15: i32):
          %c4_i33 = arith.constant 4 : i33
          %13 = arith.cmpi ne, %arg14, %c4_i33 : i33
          %c8_i32 = arith.constant 8 : i32
          %c1_i33_5 = arith.constant 1 : i33
          %14 = arith.addi %arg14, %c1_i33_5 : i33
          scf.yield %14, %c8_i32, %arg13, %arg15 : i33, i32, i32, i32
        }
        %c16_i32 = arith.constant 16 : i32
        %c3_i32 = arith.constant 3 : i32
        %7 = arith.andi %c16_i32, %c3_i32 : i32
        %8:3 = scf.while (%arg14 = %7, %arg15 = %arg8, %arg16 = %arg4) : (i32, f32, i33) -> (f32, i33, i32) {
          %c3_i32_5 = arith.constant 3 : i32
          %13 = arith.cmpi ult, %arg14, %c3_i32_5 : i32
          %c1_i32_6 = arith.constant 1 : i32
          %14 = arith.addi %arg14, %c1_i32_6 : i32
          scf.condition(%13) %arg15, %arg16, %14 : f32, i33, i32
        } do {
        ^bb0(%arg14: f32, %arg15: i33, %arg16: i32):
          %c4_i32_5 = arith.constant 4 : i32
          %13 = arith.cmpi ne, %arg16, %c4_i32_5 : i32
          %cst_6 = arith.constant 0.000000e+00 : f32
          scf.yield %arg16, %cst_6, %arg15 : i32, f32, i33
        }
        %c1_i33_2 = arith.constant 1 : i33
        %9:4 = scf.while (%arg14 = %c1_i33_2, %arg15 = %c-2147483647_i32, %arg16 = %6#1, %arg17 = %8#0) : (i33, i32, i32, f32) -> (i32, i32, i32, i33) {
          %c1_i33_5 = arith.constant 1 : i33
          %13 = arith.cmpi slt, %arg14, %c1_i33_5 : i33
          scf.condition(%13) %3#0, %arg7, %arg1, %arg14 : i32, i32, i32, i33
        } do {
        ^bb0(%arg14: i32, %arg15: i32, %arg16: i32, %arg17: i33):
          %c3_i33_5 = arith.constant 3 : i33
          %13 = arith.andi %arg5, %c3_i33_5 : i33
          %14:2 = scf.while (%arg18 = %13, %arg19 = %arg8, %arg20 = %arg8, %arg21 = %arg8) : (i33, f32, f32, f32) -> (f32, i33) {
            %c0_i33 = arith.constant 0 : i33
            %16 = arith.cmpi ule, %arg18, %c0_i33 : i33
            scf.condition(%16) %arg6, %arg18 : f32, i33
          } do {
          ^bb0(%arg18: f32, %arg19: i33):
            %cst_7 = arith.constant 1.07374195E+9 : f32
            %cst_8 = arith.constant 0.000000e+00 : f32
            %c1_i33_9 = arith.constant 1 : i33
            %16 = arith.addi %arg19, %c1_i33_9 : i33
            scf.yield %16, %arg18, %cst_7, %cst_8 : i33, f32, f32, f32
          }
          %c1_i33_6 = arith.constant 1 : i33
          %15 = arith.addi %arg17, %c1_i33_6 : i33
          scf.yield %15, %arg16, %arg15, %14#0 : i33, i32, i32, f32
        }
        %c3_i33_3 = arith.constant 3 : i33
        %10 = arith.andi %2#1, %c3_i33_3 : i33
        %11:4 = scf.while (%arg14 = %10, %arg15 = %arg8, %arg16 = %2#1, %arg17 = %arg3) : (i33, f32, i33, i32) -> (f32, i33, i33, i32) {
          %c2_i33 = arith.constant 2 : i33
          %13 = arith.cmpi slt, %arg14, %c2_i33 : i33
          %c-4294967296_i33 = arith.constant -4294967296 : i33
          scf.condition(%13) %arg15, %arg14, %c-4294967296_i33, %9#2 : f32, i33, i33, i32
        } do {
        ^bb0(%arg14: f32, %arg15: i33, %arg16: i33, %arg17: i32):
          %c1_i33_5 = arith.constant 1 : i33
          %13 = arith.addi %arg15, %c1_i33_5 : i33
          scf.yield %13, %8#0, %arg16, %arg7 : i33, f32, i33, i32
        }
        %c1_i33_4 = arith.constant 1 : i33
        %12 = arith.addi %arg11, %c1_i33_4 : i33
        scf.yield %12, %9#2, %11#3 : i33, i32, i32
      }
      scf.condition(%1) %arg8, %4#2, %4#2, %arg7 : f32, i32, i32, i32
    } do {
    ^bb0(%arg7: f32, %arg8: i32, %arg9: i32, %arg10: i32):
      %c1_i32 = arith.constant 1 : i32
      %1 = arith.addi %arg10, %c1_i32 : i32
      scf.yield %1, %arg7, %arg1, %arg0 : i32, f32, i32, i32
    }
    return %0#1, %0#2 : i32, i32
  }
  func.func @f1(%arg0: vector<2x1x2xi128>) -> vector<2x1x2xi33> {
    %0 = arith.trunci %arg0 : vector<2x1x2xi128> to vector<2x1x2xi64>
    %1 = arith.trunci %0 overflow<nsw> : vector<2x1x2xi64> to vector<2x1x2xi33>
    return %1 : vector<2x1x2xi33>
  }
  func.func @f2(%arg0: index, %arg1: f128) -> f128 {
    %cst = arith.constant 0x1 : f128
    %0 = scf.index_switch %arg0 -> f128 
    case 1 {
      scf.yield %arg1 : f128
    }
    default {
      scf.yield %cst : f128
    }
    return %0 : f128
  }
}
