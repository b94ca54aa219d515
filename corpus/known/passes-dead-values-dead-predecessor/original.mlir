module {
  func.func @f0(%arg0: i8, %arg1: f32, %arg2: i8, %arg3: f32) -> f32 {
    cf.switch %arg0 : i8, [
      default: ^bb1,
      10: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb6(%arg1 : f32)
  ^bb2:  // pred: ^bb0
    %cst = arith.constant -3.40282347E+38 : f32
    cf.switch %arg0 : i8, [
      default: ^bb3(%arg2, %arg3 : i8, f32),
      128: ^bb3(%arg0, %cst : i8, f32)
    ]
  ^bb3(%0: i8, %1: f32):  // 2 preds: ^bb2, ^bb2
    %c0_i8 = arith.constant 0 : i8
    cf.br ^bb4(%1, %c0_i8 : f32, i8)
  ^bb4(%2: f32, %3: i8):  // 2 preds: ^bb3, ^bb4
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.cmpi slt, %3, %c3_i8 : i8
    %5 = call @f1(%arg1, %arg1, %1, %3) : (f32, f32, f32, i8) -> f32
    %c1_i8 = arith.constant 1 : i8
    %6 = arith.addi %3, %c1_i8 : i8
    cf.cond_br %4, ^bb4(%5, %6 : f32, i8), ^bb5(%5 : f32)
  ^bb5(%7: f32):  // pred: ^bb4
    cf.br ^bb6(%7 : f32)
  ^bb6(%8: f32):  // 2 preds: ^bb1, ^bb5
    %c3_i8_0 = arith.constant 3 : i8
    %9 = arith.andi %arg0, %c3_i8_0 : i8
    cf.br ^bb7(%arg0, %arg0, %9 : i8, i8, i8)
  ^bb7(%10: i8, %11: i8, %12: i8):  // 2 preds: ^bb6, ^bb7
    %c0_i8_1 = arith.constant 0 : i8
    %13 = arith.cmpi ult, %12, %c0_i8_1 : i8
    %c3_i8_2 = arith.constant 3 : i8
    %c1_i8_3 = arith.constant 1 : i8
    %14 = arith.addi %12, %c1_i8_3 : i8
    cf.cond_br %13, ^bb7(%arg0, %arg0, %14 : i8, i8, i8), ^bb8(%arg0, %c3_i8_2 : i8, i8)
  ^bb8(%15: i8, %16: i8):  // pred: ^bb7
    %c3_i8_4 = arith.constant 3 : i8
    cf.br ^bb9(%8, %15, %c3_i8_4 : f32, i8, i8)
  ^bb9(%17: f32, %18: i8, %19: i8):  // 2 preds: ^bb8, ^bb9
    %c4_i8 = arith.constant 4 : i8
    %20 = arith.cmpi slt, %19, %c4_i8 : i8
    %c0_i8_5 = arith.constant 0 : i8
    %c1_i8_6 = arith.constant 1 : i8
    %21 = arith.addi %19, %c1_i8_6 : i8
    cf.cond_br %20, ^bb9(%8, %c0_i8_5, %21 : f32, i8, i8), ^bb10(%arg3, %c0_i8_5 : f32, i8)
  ^bb10(%22: f32, %23: i8):  // pred: ^bb9
    return %22 : f32
  }
  func.func @f1(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i8) -> f32 {
    %c3_i8 = arith.constant 3 : i8
    cf.br ^bb1(%arg0, %arg0, %arg0, %c3_i8 : f32, f32, f32, i8)
  ^bb1(%0: f32, %1: f32, %2: f32, %3: i8):  // 2 preds: ^bb0, ^bb1
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi ule, %3, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %5 = arith.addi %3, %c1_i8 : i8
    cf.cond_br %4, ^bb1(%0, %arg1, %0, %5 : f32, f32, f32, i8), ^bb2(%0, %1, %arg1 : f32, f32, f32)
  ^bb2(%6: f32, %7: f32, %8: f32):  // pred: ^bb1
    %c3_i8_0 = arith.constant 3 : i8
    %9 = arith.andi %arg3, %c3_i8_0 : i8
    cf.br ^bb3(%8, %arg2, %arg0, %9 : f32, f32, f32, i8)
  ^bb3(%10: f32, %11: f32, %12: f32, %13: i8):  // 2 preds: ^bb2, ^bb3
    %c3_i8_1 = arith.constant 3 : i8
    %14 = arith.cmpi slt, %13, %c3_i8_1 : i8
    %c1_i8_2 = arith.constant 1 : i8
    %15 = arith.addi %13, %c1_i8_2 : i8
    cf.cond_br %14, ^bb3(%10, %arg2, %arg1, %15 : f32, f32, f32, i8), ^bb4(%10, %arg2, %arg0 : f32, f32, f32)
  ^bb4(%16: f32, %17: f32, %18: f32):  // pred: ^bb3
    %c1_i8_3 = arith.constant 1 : i8
    cf.br ^bb5(%17, %c1_i8_3 : f32, i8)
  ^bb5(%19: f32, %20: i8):  // 2 preds: ^bb4, ^bb5
    %c0_i8_4 = arith.constant 0 : i8
    %21 = arith.cmpi ule, %20, %c0_i8_4 : i8
    %c1_i8_5 = arith.constant 1 : i8
    %22 = arith.addi %20, %c1_i8_5 : i8
    cf.cond_br %21, ^bb5(%19, %22 : f32, i8), ^bb6(%arg2 : f32)
  ^bb6(%23: f32):  // pred: ^bb5
    return %23 : f32
  }
  func.func @f2() -> (i3, i64, i64, i64, i3, i3) {
    %c-1_i16 = arith.constant -1 : i16
    %c-2_i3 = arith.constant -2 : i3
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.addi %c0, %c2 overflow<nsw> : index
    %c2_0 = arith.constant 2 : index
    %c4294967295 = arith.constant 4294967295 : index
    %c0_1 = arith.constant 0 : index
    %c6917529027641081856 = arith.constant 6917529027641081856 : index
    %c5_i64 = arith.constant 5 : i64
    %1 = scf.parallel (%arg0, %arg1) = (%c0, %c4294967295) to (%0, %c0_1) step (%c2_0, %c6917529027641081856) init (%c5_i64) -> i64 {
      %c68719476735_i64 = arith.constant 68719476735 : i64
      scf.reduce(%c68719476735_i64 : i64) {
      ^bb0(%arg2: i64, %arg3: i64):
        %56 = arith.xori %arg2, %arg3 : i64
        scf.reduce.return %56 : i64
      }
    }
    %c0_i64 = arith.constant 0 : i64
    %true = arith.constant true
    %c-1_i64 = arith.constant -1 : i64
    %c-1_i64_2 = arith.constant -1 : i64
    cf.cond_br %true, ^bb1(%c-1_i64, %c-1_i64, %c-1_i64_2 : i64, i64, i64), ^bb1(%c-1_i64, %c-1_i64, %c-1_i64_2 : i64, i64, i64)
  ^bb1(%2: i64, %3: i64, %4: i64):  // 2 preds: ^bb0, ^bb0
    %c17592186044417_i64 = arith.constant 17592186044417 : i64
    %c63_i64 = arith.constant 63 : i64
    cf.switch %c-2_i3 : i3, [
      default: ^bb7(%1, %c0_i64 : i64, i64),
      7: ^bb2(%3, %c17592186044417_i64 : i64, i64),
      1: ^bb7(%c63_i64, %c0_i64 : i64, i64)
    ]
  ^bb2(%5: i64, %6: i64):  // pred: ^bb1
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c8388609_i64 = arith.constant 8388609 : i64
    %c-1_i16_3 = arith.constant -1 : i16
    %c3_i16 = arith.constant 3 : i16
    %7 = arith.andi %c-1_i16_3, %c3_i16 : i16
    cf.br ^bb3(%c9223372036854775807_i64, %c8388609_i64, %7 : i64, i64, i16)
  ^bb3(%8: i64, %9: i64, %10: i16):  // 2 preds: ^bb2, ^bb3
    %c3_i16_4 = arith.constant 3 : i16
    %11 = arith.cmpi ule, %10, %c3_i16_4 : i16
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-9223372036854775808_i64_5 = arith.constant -9223372036854775808 : i64
    %c0_i64_6 = arith.constant 0 : i64
    %c-1_i64_7 = arith.constant -1 : i64
    %c1_i16 = arith.constant 1 : i16
    %12 = arith.addi %10, %c1_i16 : i16
    cf.cond_br %11, ^bb3(%c-9223372036854775808_i64, %c-9223372036854775808_i64_5, %12 : i64, i64, i16), ^bb4(%c0_i64_6, %c-1_i64_7 : i64, i64)
  ^bb4(%13: i64, %14: i64):  // pred: ^bb3
    %c1_i64 = arith.constant 1 : i64
    %c5_i64_8 = arith.constant 5 : i64
    %c3_i64 = arith.constant 3 : i64
    %15 = arith.andi %c5_i64_8, %c3_i64 : i64
    cf.br ^bb5(%c1_i64, %15 : i64, i64)
  ^bb5(%16: i64, %17: i64):  // 2 preds: ^bb4, ^bb5
    %c2_i64 = arith.constant 2 : i64
    %18 = arith.cmpi ult, %17, %c2_i64 : i64
    %c-3_i64 = arith.constant -3 : i64
    %c5408509340228302519_i64 = arith.constant 5408509340228302519 : i64
    %c1_i64_9 = arith.constant 1 : i64
    %19 = arith.addi %17, %c1_i64_9 : i64
    cf.cond_br %18, ^bb5(%c-3_i64, %19 : i64, i64), ^bb6(%c5408509340228302519_i64 : i64)
  ^bb6(%20: i64):  // pred: ^bb5
    cf.br ^bb7(%13, %20 : i64, i64)
  ^bb7(%21: i64, %22: i64):  // 3 preds: ^bb1, ^bb1, ^bb6
    %c-4993382360688167071_i64 = arith.constant -4993382360688167071 : i64
    %c-9223372036854775808_i64_10 = arith.constant -9223372036854775808 : i64
    %c-1_i64_11 = arith.constant -1 : i64
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    cf.switch %c-1_i16 : i16, [
      default: ^bb18(%21, %c-4993382360688167071_i64 : i64, i64),
      31400: ^bb8,
      63799: ^bb9(%c-9223372036854775808_i64_10 : i64),
      3: ^bb17(%c-1_i64_11, %c-9223372036854775807_i64 : i64, i64)
    ]
  ^bb8:  // pred: ^bb7
    %c-1_i64_12 = arith.constant -1 : i64
    %c9223372036854775807_i64_13 = arith.constant 9223372036854775807 : i64
    cf.br ^bb18(%c-1_i64_12, %c9223372036854775807_i64_13 : i64, i64)
  ^bb9(%23: i64):  // pred: ^bb7
    %c-9223372036854775807_i64_14 = arith.constant -9223372036854775807 : i64
    %c-1_i16_15 = arith.constant -1 : i16
    %c3_i16_16 = arith.constant 3 : i16
    %24 = arith.andi %c-1_i16_15, %c3_i16_16 : i16
    cf.br ^bb10(%c-9223372036854775807_i64_14, %24 : i64, i16)
  ^bb10(%25: i64, %26: i16):  // 2 preds: ^bb9, ^bb10
    %c4_i16 = arith.constant 4 : i16
    %27 = arith.cmpi ule, %26, %c4_i16 : i16
    %c-5014375389112912203_i64 = arith.constant -5014375389112912203 : i64
    %c7_i64 = arith.constant 7 : i64
    %c1_i16_17 = arith.constant 1 : i16
    %28 = arith.addi %26, %c1_i16_17 : i16
    cf.cond_br %27, ^bb10(%c-5014375389112912203_i64, %28 : i64, i16), ^bb11(%c7_i64 : i64)
  ^bb11(%29: i64):  // pred: ^bb10
    %c1_i16_18 = arith.constant 1 : i16
    %c3_i16_19 = arith.constant 3 : i16
    %30 = arith.andi %c1_i16_18, %c3_i16_19 : i16
    cf.br ^bb12(%29, %30 : i64, i16)
  ^bb12(%31: i64, %32: i16):  // 2 preds: ^bb11, ^bb15
    %c4_i16_20 = arith.constant 4 : i16
    %33 = arith.cmpi ne, %32, %c4_i16_20 : i16
    %c576460752303423488_i64 = arith.constant 576460752303423488 : i64
    %c32767_i16 = arith.constant 32767 : i16
    %c-9223372036854775808_i64_21 = arith.constant -9223372036854775808 : i64
    %c5_i64_22 = arith.constant 5 : i64
    %c-1_i64_23 = arith.constant -1 : i64
    %c-4294967296_i64 = arith.constant -4294967296 : i64
    %c4294967296_i64 = arith.constant 4294967296 : i64
    cf.switch %c32767_i16 : i16, [
      default: ^bb15(%c-9223372036854775808_i64_21, %c5_i64_22 : i64, i64),
      8: ^bb13(%c-1_i64_23 : i64),
      32767: ^bb15(%c-9223372036854775808_i64_21, %c5_i64_22 : i64, i64),
      32768: ^bb14(%c-4294967296_i64, %c4294967296_i64 : i64, i64)
    ]
  ^bb13(%34: i64):  // pred: ^bb12
    cf.br ^bb15(%34, %34 : i64, i64)
  ^bb14(%35: i64, %36: i64):  // pred: ^bb12
    %c2147483649_i64 = arith.constant 2147483649 : i64
    %c-9223372036854775808_i64_24 = arith.constant -9223372036854775808 : i64
    cf.br ^bb15(%c2147483649_i64, %c-9223372036854775808_i64_24 : i64, i64)
  ^bb15(%37: i64, %38: i64):  // 4 preds: ^bb12, ^bb12, ^bb13, ^bb14
    %c1_i16_25 = arith.constant 1 : i16
    %39 = arith.addi %32, %c1_i16_25 : i16
    cf.cond_br %33, ^bb12(%c576460752303423488_i64, %39 : i64, i16), ^bb16(%37 : i64)
  ^bb16(%40: i64):  // pred: ^bb15
    cf.br ^bb18(%23, %40 : i64, i64)
  ^bb17(%41: i64, %42: i64):  // pred: ^bb7
    %c-4294967295_i64 = arith.constant -4294967295 : i64
    cf.br ^bb18(%41, %c-4294967295_i64 : i64, i64)
  ^bb18(%43: i64, %44: i64):  // 4 preds: ^bb7, ^bb8, ^bb16, ^bb17
    %c0_i16 = arith.constant 0 : i16
    %c0_i16_26 = arith.constant 0 : i16
    %c3_i16_27 = arith.constant 3 : i16
    %c4294967295_i64 = arith.constant 4294967295 : i64
    %c-9223372036854775808_i64_28 = arith.constant -9223372036854775808 : i64
    %45:3 = scf.for %arg0 = %c0_i16 to %c0_i16_26 step %c3_i16_27 iter_args(%arg1 = %c4294967295_i64, %arg2 = %c-9223372036854775808_i64_28, %arg3 = %c4294967295_i64) -> (i64, i64, i64)  : i16 {
      %c9223372036854775807_i64_36 = arith.constant 9223372036854775807 : i64
      scf.yield %c9223372036854775807_i64_36, %arg1, %c9223372036854775807_i64_36 : i64, i64, i64
    }
    %c-1_i3 = arith.constant -1 : i3
    %c1_i64_29 = arith.constant 1 : i64
    cf.br ^bb19(%45#0, %c-1_i3, %c1_i64_29 : i64, i3, i64)
  ^bb19(%46: i64, %47: i3, %48: i64):  // 2 preds: ^bb18, ^bb19
    %c2_i64_30 = arith.constant 2 : i64
    %49 = arith.cmpi slt, %48, %c2_i64_30 : i64
    %c-32768_i64 = arith.constant -32768 : i64
    %c9223372036854775807_i64_31 = arith.constant 9223372036854775807 : i64
    %c-1_i3_32 = arith.constant -1 : i3
    %c1_i64_33 = arith.constant 1 : i64
    %50 = arith.addi %48, %c1_i64_33 : i64
    cf.cond_br %49, ^bb19(%c-32768_i64, %47, %50 : i64, i3, i64), ^bb20(%c9223372036854775807_i64_31, %c-1_i3_32 : i64, i3)
  ^bb20(%51: i64, %52: i3):  // pred: ^bb19
    %c3_i64_34 = arith.constant 3 : i64
    %53 = arith.andi %51, %c3_i64_34 : i64
    %54 = arith.addi %43, %53 : i64
    %c3_i64_35 = arith.constant 3 : i64
    %c3_i3 = arith.constant 3 : i3
    %c0_i3 = arith.constant 0 : i3
    %c-4_i3 = arith.constant -4 : i3
    %55:3 = scf.for unsigned %arg0 = %43 to %54 step %c3_i64_35 iter_args(%arg1 = %c3_i3, %arg2 = %c0_i3, %arg3 = %c-4_i3) -> (i3, i3, i3)  : i64 {
      %c2_i3 = arith.constant 2 : i3
      scf.yield %c2_i3, %arg1, %c2_i3 : i3, i3, i3
    }
    return %55#2, %1, %45#1, %45#2, %55#0, %55#1 : i3, i64, i64, i64, i3, i3
  }
  func.func @f3() -> i32 {
    %0 = call @f4() : () -> i32
    %c2097152_i32 = arith.constant 2097152 : i32
    %c1761673319_i32 = arith.constant 1761673319 : i32
    cf.switch %0 : i32, [
      default: ^bb2(%c2097152_i32 : i32),
      2147483648: ^bb1(%c1761673319_i32 : i32)
    ]
  ^bb1(%1: i32):  // pred: ^bb0
    %2:2 = call @f5() : () -> (i32, f32)
    cf.br ^bb2(%2#0 : i32)
  ^bb2(%3: i32):  // 2 preds: ^bb0, ^bb1
    %c3_i8 = arith.constant 3 : i8
    cf.br ^bb3(%3, %c3_i8 : i32, i8)
  ^bb3(%4: i32, %5: i8):  // 2 preds: ^bb2, ^bb4
    %c1_i8 = arith.constant 1 : i8
    %6 = arith.cmpi ule, %5, %c1_i8 : i8
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-128_i8 = arith.constant -128 : i8
    %c73967622_i32 = arith.constant 73967622 : i32
    %c6_i8 = arith.constant 6 : i8
    cf.switch %c-2147483648_i32 : i32, [
      default: ^bb4(%c0_i32, %c-128_i8 : i32, i8),
      1: ^bb4(%c73967622_i32, %c6_i8 : i32, i8)
    ]
  ^bb4(%7: i32, %8: i8):  // 2 preds: ^bb3, ^bb3
    %c0_i32_0 = arith.constant 0 : i32
    %c1_i8_1 = arith.constant 1 : i8
    %9 = arith.addi %5, %c1_i8_1 : i8
    cf.cond_br %6, ^bb3(%7, %9 : i32, i8), ^bb5(%c0_i32_0 : i32)
  ^bb5(%10: i32):  // pred: ^bb4
    return %10 : i32
  }
  func.func @f4() -> i32 {
    %false = arith.constant false
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %cst = arith.constant -2.500000e+00 : f32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    cf.cond_br %false, ^bb1(%c2147483647_i32, %cst, %c2147483647_i32 : i32, f32, i32), ^bb1(%c-2147483648_i32, %cst, %c-2147483648_i32 : i32, f32, i32)
  ^bb1(%0: i32, %1: f32, %2: i32):  // 2 preds: ^bb0, ^bb0
    %c2147483647_i32_0 = arith.constant 2147483647 : i32
    %cst_1 = arith.constant 1.275000e+02 : f32
    %c128_i32 = arith.constant 128 : i32
    cf.switch %2 : i32, [
      default: ^bb3(%c2147483647_i32_0, %cst_1 : i32, f32),
      0: ^bb2,
      4294967295: ^bb3(%c128_i32, %cst_1 : i32, f32)
    ]
  ^bb2:  // pred: ^bb1
    %c0_i32 = arith.constant 0 : i32
    %cst_2 = arith.constant 1.000000e+00 : f32
    cf.br ^bb3(%c0_i32, %cst_2 : i32, f32)
  ^bb3(%3: i32, %4: f32):  // 3 preds: ^bb1, ^bb1, ^bb2
    %5 = arith.addi %3, %3 : i32
    return %5 : i32
  }
  func.func @f5() -> (i32, f32) {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant -1.500000e+00 : f32
    %c536870911_i32 = arith.constant 536870911 : i32
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0_i8_0 = arith.constant 0 : i8
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c0_i8 : i8, [
      default: ^bb2(%c1_i8, %c0_i8_0 : i8, i8),
      255: ^bb1(%c-1_i8 : i8)
    ]
  ^bb1(%0: i8):  // pred: ^bb0
    %c32_i8 = arith.constant 32 : i8
    %c8_i8 = arith.constant 8 : i8
    cf.br ^bb2(%c32_i8, %c8_i8 : i8, i8)
  ^bb2(%1: i8, %2: i8):  // 2 preds: ^bb0, ^bb1
    %c63_i8 = arith.constant 63 : i8
    %c127_i8 = arith.constant 127 : i8
    %c3_i8 = arith.constant 3 : i8
    %3 = arith.andi %c127_i8, %c3_i8 : i8
    cf.br ^bb3(%1, %c63_i8, %3 : i8, i8, i8)
  ^bb3(%4: i8, %5: i8, %6: i8):  // 2 preds: ^bb2, ^bb3
    %c4_i8 = arith.constant 4 : i8
    %7 = arith.cmpi ne, %6, %c4_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %c127_i8_1 = arith.constant 127 : i8
    %c1_i8_2 = arith.constant 1 : i8
    %8 = arith.addi %6, %c1_i8_2 : i8
    cf.cond_br %7, ^bb3(%5, %5, %8 : i8, i8, i8), ^bb4(%c-2_i8, %c127_i8_1 : i8, i8)
  ^bb4(%9: i8, %10: i8):  // pred: ^bb3
    %c3_i8_3 = arith.constant 3 : i8
    %11 = arith.andi %10, %c3_i8_3 : i8
    cf.br ^bb5(%cst, %c536870911_i32, %11 : f32, i32, i8)
  ^bb5(%12: f32, %13: i32, %14: i8):  // 2 preds: ^bb4, ^bb5
    %c4_i8_4 = arith.constant 4 : i8
    %15 = arith.cmpi ule, %14, %c4_i8_4 : i8
    %cst_5 = arith.constant 2.000000e+00 : f32
    %c-127_i32 = arith.constant -127 : i32
    %cst_6 = arith.constant 1.17549435E-38 : f32
    %c8_i32 = arith.constant 8 : i32
    %c1_i8_7 = arith.constant 1 : i8
    %16 = arith.addi %14, %c1_i8_7 : i8
    cf.cond_br %15, ^bb5(%cst_5, %c-127_i32, %16 : f32, i32, i8), ^bb6(%cst_6, %c8_i32 : f32, i32)
  ^bb6(%17: f32, %18: i32):  // pred: ^bb5
    return %c1_i32, %17 : i32, f32
  }
}
