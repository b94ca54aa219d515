module {
  func.func @f0(%arg0: complex<f64>, %arg1: index, %arg2: vector<4xf32>, %arg3: i33, %arg4: i33, %arg5: i1, %arg6: i33) -> (vector<4xi33>, i33, complex<f64>, index, vector<4xf32>, i33, i33) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst = arith.constant dense<[32767, 0, -1841976004, -1]> : vector<4xi33>
    %0:2 = scf.index_switch %c9223372036854775807 -> complex<f64>, vector<4xi33> 
    case -4294967297 {
      %cst_4 = complex.constant [0xFFF0000000000000 : f64, 0.000000e+00] : complex<f64>
      scf.yield %cst_4, %cst : complex<f64>, vector<4xi33>
    }
    default {
      scf.yield %arg0, %cst : complex<f64>, vector<4xi33>
    }
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %1:3 = scf.execute_region -> (index, index, vector<4xf32>) {
      %c1_4 = arith.constant 1 : index
      scf.yield %c1_4, %c1_4, %arg2 : index, index, vector<4xf32>
    }
    %c3 = arith.constant 3 : index
    %2 = arith.andi %1#0, %c3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %c3_1 = arith.constant 3 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775808_2 = arith.constant -9223372036854775808 : index
    %c9223372036854775807_3 = arith.constant 9223372036854775807 : index
    %false = arith.constant false
    %c0_i33 = arith.constant 0 : i33
    %3:3 = scf.if %false -> (i33, i33, i33) {
      %c2_i33 = arith.constant 2 : i33
      %6:3 = scf.if %arg5 -> (i33, i33, i33) {
        scf.yield %arg3, %c2_i33, %arg3 : i33, i33, i33
      } else {
        scf.yield %arg3, %arg4, %arg3 : i33, i33, i33
      }
      scf.yield %6#1, %arg4, %6#1 : i33, i33, i33
    } else {
      %c4294967295_i33 = arith.constant 4294967295 : i33
      %c1073741824_i33 = arith.constant 1073741824 : i33
      %6:3 = scf.if %false -> (i33, i33, i33) {
        %c129_i33 = arith.constant 129 : i33
        %c1_i33 = arith.constant 1 : i33
        scf.yield %c129_i33, %c1_i33, %arg6 : i33, i33, i33
      } else {
        %c8_i33 = arith.constant 8 : i33
        %c1_i33 = arith.constant 1 : i33
        scf.yield %arg6, %c8_i33, %c1_i33 : i33, i33, i33
      }
      scf.yield %arg3, %6#1, %6#0 : i33, i33, i33
    }
    %4 = scf.parallel (%arg7) = (%c-9223372036854775808) to (%c-9223372036854775808_2) step (%c9223372036854775807_3) init (%3#0) -> i33 {
      %c1_i33 = arith.constant 1 : i33
      %c67108864_i33 = arith.constant 67108864 : i33
      %6:2 = scf.execute_region -> (i33, i33) {
        scf.yield %c1_i33, %c67108864_i33 : i33, i33
      }
      scf.reduce(%6#1 : i33) {
      ^bb0(%arg8: i33, %arg9: i33):
        %7 = arith.maxsi %arg8, %arg9 : i33
        scf.reduce.return %7 : i33
      }
    }
    %c-1_i33 = arith.constant -1 : i33
    %5:2 = scf.parallel (%arg7, %arg8) = (%c0, %c1) to (%2, %c2_0) step (%c2, %c3_1) init (%4, %c-1_i33) -> (i33, i33) {
      %c-4294967295_i33 = arith.constant -4294967295 : i33
      %c-4294967296_i33 = arith.constant -4294967296 : i33
      %6:3 = scf.execute_region -> (i33, i33, i33) no_inline {
        scf.yield %3#1, %4, %4 : i33, i33, i33
      }
      scf.reduce(%6#1, %6#1 : i33, i33) {
      ^bb0(%arg9: i33, %arg10: i33):
        %7 = arith.addi %arg9, %arg10 : i33
        scf.reduce.return %7 : i33
      }, {
      ^bb0(%arg9: i33, %arg10: i33):
        %7 = arith.maxsi %arg9, %arg10 : i33
        scf.reduce.return %7 : i33
      }
    }
    return %0#1, %5#1, %0#0, %1#1, %1#2, %3#2, %5#0 : vector<4xi33>, i33, complex<f64>, index, vector<4xf32>, i33, i33
  }
  func.func @f1(%arg0: vector<1xi1>) -> (vector<1xi1>, vector<1xi1>, vector<1xi1>, vector<1xi1>) {
    %cst = arith.constant dense<true> : vector<1xi1>
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %low, %high = arith.mulsi_extended %arg0, %cst_0 : vector<1xi1>
    %0 = arith.remsi %cst, %high : vector<1xi1>
    %cst_1 = arith.constant dense<true> : vector<1xi1>
    %1 = arith.divui %0, %cst_1 : vector<1xi1>
    %cst_2 = arith.constant dense<false> : vector<1xi1>
    %cst_3 = arith.constant dense<true> : vector<1xi1>
    %2 = arith.remsi %1, %cst_3 : vector<1xi1>
    %cst_4 = arith.constant dense<true> : vector<1xi1>
    %3 = arith.ceildivui %2, %cst_4 : vector<1xi1>
    %cst_5 = arith.constant dense<true> : vector<1xi1>
    %4 = arith.remsi %3, %cst_5 : vector<1xi1>
    return %2, %4, %low, %1 : vector<1xi1>, vector<1xi1>, vector<1xi1>, vector<1xi1>
  }
  func.func @f2() -> (vector<3x1xi16>, i16) {
    %0 = call @f3() : () -> vector<3x1xi16>
    %c2_i16 = arith.constant 2 : i16
    cf.br ^bb1(%0, %c2_i16 : vector<3x1xi16>, i16)
  ^bb1(%1: vector<3x1xi16>, %2: i16):  // 2 preds: ^bb0, ^bb3
    %c4_i16 = arith.constant 4 : i16
    %3 = arith.cmpi ne, %2, %c4_i16 : i16
    %cst = arith.constant dense<0> : vector<3x1xi16>
    %4:2 = call @f4() : () -> (i1, vector<3x1xi32>)
    %cst_0 = arith.constant dense<[[2047], [-2], [1]]> : vector<3x1xi16>
    cf.cond_br %4#0, ^bb2, ^bb3(%cst_0 : vector<3x1xi16>)
  ^bb2:  // pred: ^bb1
    %cst_1 = arith.constant dense<[[10], [-32767], [10191]]> : vector<3x1xi16>
    cf.br ^bb3(%cst_1 : vector<3x1xi16>)
  ^bb3(%5: vector<3x1xi16>):  // 2 preds: ^bb1, ^bb2
    %c1_i16 = arith.constant 1 : i16
    %6 = arith.addi %2, %c1_i16 : i16
    cf.cond_br %3, ^bb1(%cst, %6 : vector<3x1xi16>, i16), ^bb4(%5 : vector<3x1xi16>)
  ^bb4(%7: vector<3x1xi16>):  // pred: ^bb3
    %8 = call @f5() : () -> i16
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb5(%8, %c1_i32 : i16, i32)
  ^bb5(%9: i16, %10: i32):  // 2 preds: ^bb4, ^bb15
    %c4_i32 = arith.constant 4 : i32
    %11 = arith.cmpi ult, %10, %c4_i32 : i32
    %c-1_i16 = arith.constant -1 : i16
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb6(%c-1_i16, %c2_i32 : i16, i32)
  ^bb6(%12: i16, %13: i32):  // 2 preds: ^bb5, ^bb10
    %c4_i32_2 = arith.constant 4 : i32
    %14 = arith.cmpi ne, %13, %c4_i32_2 : i32
    %c0_i16 = arith.constant 0 : i16
    %c128_i32 = arith.constant 128 : i32
    %c3_i32 = arith.constant 3 : i32
    %15 = arith.andi %c128_i32, %c3_i32 : i32
    cf.br ^bb7(%c0_i16, %15 : i16, i32)
  ^bb7(%16: i16, %17: i32):  // 2 preds: ^bb6, ^bb7
    %c4_i32_3 = arith.constant 4 : i32
    %18 = arith.cmpi ne, %17, %c4_i32_3 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %19 = arith.addi %17, %c1_i32_4 : i32
    cf.cond_br %18, ^bb7(%16, %19 : i16, i32), ^bb8(%16 : i16)
  ^bb8(%20: i16):  // pred: ^bb7
    %c16384_i16 = arith.constant 16384 : i16
    %c16385_i16 = arith.constant 16385 : i16
    %c3_i16 = arith.constant 3 : i16
    %21 = arith.andi %c16385_i16, %c3_i16 : i16
    cf.br ^bb9(%c16384_i16, %21 : i16, i16)
  ^bb9(%22: i16, %23: i16):  // 2 preds: ^bb8, ^bb9
    %c0_i16_5 = arith.constant 0 : i16
    %24 = arith.cmpi slt, %23, %c0_i16_5 : i16
    %c31141_i16 = arith.constant 31141 : i16
    %c1_i16_6 = arith.constant 1 : i16
    %25 = arith.addi %23, %c1_i16_6 : i16
    cf.cond_br %24, ^bb9(%23, %25 : i16, i16), ^bb10(%c31141_i16 : i16)
  ^bb10(%26: i16):  // pred: ^bb9
    %c1_i32_7 = arith.constant 1 : i32
    %27 = arith.addi %13, %c1_i32_7 : i32
    cf.cond_br %14, ^bb6(%20, %27 : i16, i32), ^bb11(%26 : i16)
  ^bb11(%28: i16):  // pred: ^bb10
    %c0_i32 = arith.constant 0 : i32
    cf.br ^bb12(%28, %c0_i32 : i16, i32)
  ^bb12(%29: i16, %30: i32):  // 2 preds: ^bb11, ^bb12
    %c2_i32_8 = arith.constant 2 : i32
    %31 = arith.cmpi slt, %30, %c2_i32_8 : i32
    %c0_i16_9 = arith.constant 0 : i16
    %c1_i32_10 = arith.constant 1 : i32
    %32 = arith.addi %30, %c1_i32_10 : i32
    cf.cond_br %31, ^bb12(%c0_i16_9, %32 : i16, i32), ^bb13(%c0_i16_9 : i16)
  ^bb13(%33: i16):  // pred: ^bb12
    %c0_i32_11 = arith.constant 0 : i32
    %c1_i16_12 = arith.constant 1 : i16
    cf.switch %c0_i32_11 : i32, [
      default: ^bb15(%c1_i16_12 : i16),
      4294967294: ^bb15(%c1_i16_12 : i16),
      2147483647: ^bb14
    ]
  ^bb14:  // pred: ^bb13
    %c-4_i16 = arith.constant -4 : i16
    cf.br ^bb15(%c-4_i16 : i16)
  ^bb15(%34: i16):  // 3 preds: ^bb13, ^bb13, ^bb14
    %c1_i32_13 = arith.constant 1 : i32
    %35 = arith.addi %10, %c1_i32_13 : i32
    cf.cond_br %11, ^bb5(%33, %35 : i16, i32), ^bb16(%34 : i16)
  ^bb16(%36: i16):  // pred: ^bb15
    return %7, %36 : vector<3x1xi16>, i16
  }
  func.func @f3() -> vector<3x1xi16> {
    %cst = arith.constant dense<-32767> : vector<3x1xi16>
    %cst_0 = arith.constant dense<[[-32768], [32767], [0]]> : vector<3x1xi16>
    %cst_1 = arith.constant dense<[[1.275000e+02], [0xFE00], [-2.000000e+00]]> : vector<3x1xf16>
    %true = arith.constant true
    %cst_2 = arith.constant dense<1> : vector<3x1xi16>
    %cst_3 = arith.constant 9.997550e-02 : f16
    %c0_i32 = arith.constant 0 : i32
    cf.cond_br %true, ^bb1, ^bb4(%cst_2, %cst_3, %c0_i32 : vector<3x1xi16>, f16, i32)
  ^bb1:  // pred: ^bb0
    %cst_4 = arith.constant dense<5.960460e-08> : vector<3x1xf16>
    %cst_5 = arith.constant dense<[[0], [1], [0]]> : vector<3x1xi16>
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb2(%cst_4, %cst_5, %c1_i32 : vector<3x1xf16>, vector<3x1xi16>, i32)
  ^bb2(%0: vector<3x1xf16>, %1: vector<3x1xi16>, %2: i32):  // 2 preds: ^bb1, ^bb2
    %c4_i32 = arith.constant 4 : i32
    %3 = arith.cmpi slt, %2, %c4_i32 : i32
    %cst_6 = arith.constant dense<[[9.995110e-01], [-0.000000e+00], [2.000000e+00]]> : vector<3x1xf16>
    %cst_7 = arith.constant dense<[[32767], [0], [-1]]> : vector<3x1xi16>
    %cst_8 = arith.constant dense<[[6.103520e-05], [-1.000000e+00], [5.960460e-08]]> : vector<3x1xf16>
    %cst_9 = arith.constant dense<[[1], [0], [-32767]]> : vector<3x1xi16>
    %c1_i32_10 = arith.constant 1 : i32
    %4 = arith.addi %2, %c1_i32_10 : i32
    cf.cond_br %3, ^bb2(%cst_6, %cst_7, %4 : vector<3x1xf16>, vector<3x1xi16>, i32), ^bb3(%cst_8, %cst_9 : vector<3x1xf16>, vector<3x1xi16>)
  ^bb3(%5: vector<3x1xf16>, %6: vector<3x1xi16>):  // pred: ^bb2
    %cst_11 = arith.constant 3.000000e+00 : f16
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    cf.br ^bb4(%6, %cst_11, %c-2147483648_i32 : vector<3x1xi16>, f16, i32)
  ^bb4(%7: vector<3x1xi16>, %8: f16, %9: i32):  // 2 preds: ^bb0, ^bb3
    %c3_i32 = arith.constant 3 : i32
    %10 = arith.andi %9, %c3_i32 : i32
    cf.br ^bb5(%cst, %cst_0, %cst_1, %10 : vector<3x1xi16>, vector<3x1xi16>, vector<3x1xf16>, i32)
  ^bb5(%11: vector<3x1xi16>, %12: vector<3x1xi16>, %13: vector<3x1xf16>, %14: i32):  // 2 preds: ^bb4, ^bb5
    %c4_i32_12 = arith.constant 4 : i32
    %15 = arith.cmpi ne, %14, %c4_i32_12 : i32
    %cst_13 = arith.constant dense<-1> : vector<3x1xi16>
    %cst_14 = arith.constant dense<0> : vector<3x1xi16>
    %cst_15 = arith.constant dense<26793> : vector<3x1xi16>
    %c1_i32_16 = arith.constant 1 : i32
    %16 = arith.addi %14, %c1_i32_16 : i32
    cf.cond_br %15, ^bb5(%cst_13, %cst_14, %13, %16 : vector<3x1xi16>, vector<3x1xi16>, vector<3x1xf16>, i32), ^bb6(%cst_15, %cst_13, %13 : vector<3x1xi16>, vector<3x1xi16>, vector<3x1xf16>)
  ^bb6(%17: vector<3x1xi16>, %18: vector<3x1xi16>, %19: vector<3x1xf16>):  // pred: ^bb5
    return %18 : vector<3x1xi16>
  }
  func.func @f4() -> (i1, vector<3x1xi32>) {
    %true = arith.constant true
    %cst = arith.constant dense<[[9.997550e-02], [-1.000000e+00], [2.000000e+00]]> : vector<3x1xf16>
    %c1_i16 = arith.constant 1 : i16
    %c2_i16 = arith.constant 2 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %c1_i16_0 = arith.constant 1 : i16
    %c1_i16_1 = arith.constant 1 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %c16385_i16 = arith.constant 16385 : i16
    cf.switch %c2_i16 : i16, [
      default: ^bb2(%c32767_i16, %c1_i16_0, %c1_i16_1 : i16, i16, i16),
      0: ^bb1(%c-32768_i16, %c16385_i16 : i16, i16)
    ]
  ^bb1(%0: i16, %1: i16):  // pred: ^bb0
    %c32767_i16_2 = arith.constant 32767 : i16
    %c-32768_i16_3 = arith.constant -32768 : i16
    cf.br ^bb2(%0, %c32767_i16_2, %c-32768_i16_3 : i16, i16, i16)
  ^bb2(%2: i16, %3: i16, %4: i16):  // 2 preds: ^bb0, ^bb1
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c3_i32 = arith.constant 3 : i32
    %5 = arith.andi %c2147483647_i32, %c3_i32 : i32
    cf.br ^bb3(%cst, %c1_i16, %2, %5 : vector<3x1xf16>, i16, i16, i32)
  ^bb3(%6: vector<3x1xf16>, %7: i16, %8: i16, %9: i32):  // 2 preds: ^bb2, ^bb3
    %c4_i32 = arith.constant 4 : i32
    %10 = arith.cmpi slt, %9, %c4_i32 : i32
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c256_i16 = arith.constant 256 : i16
    %c1_i32 = arith.constant 1 : i32
    %11 = arith.addi %9, %c1_i32 : i32
    cf.cond_br %10, ^bb3(%6, %c0_i16, %c-1_i16, %11 : vector<3x1xf16>, i16, i16, i32), ^bb4(%6, %c0_i16, %c256_i16 : vector<3x1xf16>, i16, i16)
  ^bb4(%12: vector<3x1xf16>, %13: i16, %14: i16):  // pred: ^bb3
    cf.switch %13 : i16, [
      default: ^bb5,
      1: ^bb5,
      32767: ^bb6,
      8191: ^bb5
    ]
  ^bb5:  // 3 preds: ^bb4, ^bb4, ^bb4
    %c1888254328_i32 = arith.constant 1888254328 : i32
    %cst_4 = arith.constant dense<-1888254328> : vector<3x1xi32>
    cf.br ^bb7(%c1888254328_i32, %cst_4 : i32, vector<3x1xi32>)
  ^bb6:  // pred: ^bb4
    %c32767_i32 = arith.constant 32767 : i32
    %cst_5 = arith.constant dense<-2147483648> : vector<3x1xi32>
    cf.br ^bb7(%c32767_i32, %cst_5 : i32, vector<3x1xi32>)
  ^bb7(%15: i32, %16: vector<3x1xi32>):  // 2 preds: ^bb5, ^bb6
    return %true, %16 : i1, vector<3x1xi32>
  }
  func.func @f5() -> i16 {
    %c4095_i16 = arith.constant 4095 : i16
    %c1_i16 = arith.constant 1 : i16
    %c3_i16 = arith.constant 3 : i16
    %0 = arith.andi %c1_i16, %c3_i16 : i16
    cf.br ^bb1(%c4095_i16, %c4095_i16, %c4095_i16, %0 : i16, i16, i16, i16)
  ^bb1(%1: i16, %2: i16, %3: i16, %4: i16):  // 2 preds: ^bb0, ^bb3
    %c4_i16 = arith.constant 4 : i16
    %5 = arith.cmpi ne, %4, %c4_i16 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c-32767_i16 = arith.constant -32767 : i16
    %c0_i16 = arith.constant 0 : i16
    %c3_i32 = arith.constant 3 : i32
    cf.br ^bb2(%c-32767_i16, %c0_i16, %c0_i16, %c3_i32 : i16, i16, i16, i32)
  ^bb2(%6: i16, %7: i16, %8: i16, %9: i32):  // 2 preds: ^bb1, ^bb2
    %c0_i32 = arith.constant 0 : i32
    %10 = arith.cmpi slt, %9, %c0_i32 : i32
    %c32767_i16 = arith.constant 32767 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %c8191_i16 = arith.constant 8191 : i16
    %c3_i16_0 = arith.constant 3 : i16
    %c1_i32 = arith.constant 1 : i32
    %11 = arith.addi %9, %c1_i32 : i32
    cf.cond_br %10, ^bb2(%c32767_i16, %7, %c-32768_i16, %11 : i16, i16, i16, i32), ^bb3(%c8191_i16, %c3_i16_0, %c-32768_i16 : i16, i16, i16)
  ^bb3(%12: i16, %13: i16, %14: i16):  // pred: ^bb2
    %c0_i16_1 = arith.constant 0 : i16
    %15 = arith.addi %13, %c0_i16_1 overflow<nsw, nuw> : i16
    %c2_i16 = arith.constant 2 : i16
    %c1_i16_2 = arith.constant 1 : i16
    %16 = arith.addi %4, %c1_i16_2 : i16
    cf.cond_br %5, ^bb1(%c-1_i16, %c-1_i16, %3, %16 : i16, i16, i16, i16), ^bb4(%15, %c2_i16, %c-1_i16 : i16, i16, i16)
  ^bb4(%17: i16, %18: i16, %19: i16):  // pred: ^bb3
    return %17 : i16
  }
  func.func @f6(%arg0: i64) -> (i64, i64) {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.floordivsi %arg0, %c1_i64 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %1 = arith.divui %0, %c1_i64_0 : i64
    %c5415612735522953546_i64 = arith.constant 5415612735522953546 : i64
    %c256_i64 = arith.constant 256 : i64
    %2 = arith.floordivsi %0, %c256_i64 : i64
    %c65536_i64 = arith.constant 65536 : i64
    %3 = arith.divui %2, %c65536_i64 : i64
    %4 = arith.remsi %c5415612735522953546_i64, %3 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %5 = arith.divsi %4, %c1_i64_1 : i64
    return %1, %5 : i64, i64
  }
}
