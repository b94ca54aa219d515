module {
  func.func @f0() -> i33 {
    %c-1_i33 = arith.constant -1 : i33
    %0 = math.cttz %c-1_i33 : i33
    return %0 : i33
  }
  func.func @f1() -> f80 {
    %cst = arith.constant 1.000000e+00 : f80
    %cst_0 = arith.constant 1.000000e+00 : f80
    %cst_1 = arith.constant 0xC03DFFFFFFFFFFFFFFFD : f80
    %0 = arith.minimumf %cst_0, %cst_1 : f80
    %1 = arith.maximumf %cst_0, %cst_1 : f80
    %2 = math.clampf %cst to [%0, %1] : f80
    %cst_2 = arith.constant 0x80018000000000000000 : f80
    %cst_3 = arith.constant 0.000000e+00 : f80
    %cst_4 = arith.constant -0.000000e+00 : f80
    %3 = arith.minimumf %cst_3, %cst_4 : f80
    %4 = arith.maximumf %cst_3, %cst_4 : f80
    %5 = math.clampf %cst_2 to [%3, %4] : f80
    %cst_5 = arith.constant 0x4032FFFFFFFFFFFFF001 : f80
    %6 = arith.minimumf %5, %cst_5 : f80
    %7 = arith.maximumf %5, %cst_5 : f80
    %8 = math.clampf %2 to [%6, %7] fastmath<fast> : f80
    %cst_6 = arith.constant 0x80018000000000000000 : f80
    %cst_7 = arith.constant 0xC01EFFFFFFFFFFFFFFFF : f80
    %9 = arith.minimumf %cst_6, %cst_7 : f80
    %10 = arith.maximumf %cst_6, %cst_7 : f80
    %11 = math.clampf %8 to [%9, %10] fastmath<fast> : f80
    %cst_8 = arith.constant 1.000000e+00 : f80
    %cst_9 = arith.constant -1.000000e+00 : f80
    %cst_10 = arith.constant 1.000000e+00 : f80
    %cst_11 = arith.constant 3.000000e+00 : f80
    %12 = arith.minimumf %cst_10, %cst_11 : f80
    %13 = arith.maximumf %cst_10, %cst_11 : f80
    %14 = math.clampf %cst_9 to [%12, %13] fastmath<contract> : f80
    %cst_12 = arith.constant 2.500000e+00 : f80
    %15 = arith.minimumf %14, %cst_12 : f80
    %16 = arith.maximumf %14, %cst_12 : f80
    %17 = math.clampf %cst_8 to [%15, %16] : f80
    %cst_13 = arith.constant 3.000000e+00 : f80
    %cst_14 = arith.constant 0x7FFFC000000000000000 : f80
    %cst_15 = arith.constant 0.100000000000000005551 : f80
    %18 = arith.minimumf %cst_14, %cst_15 : f80
    %19 = arith.maximumf %cst_14, %cst_15 : f80
    %20 = math.clampf %cst_13 to [%18, %19] fastmath<fast> : f80
    %21 = arith.minimumf %17, %20 : f80
    %22 = arith.maximumf %17, %20 : f80
    %23 = math.clampf %11 to [%21, %22] fastmath<contract> : f80
    return %23 : f80
  }
  func.func @f2(%arg0: f16, %arg1: i8) -> (i33, f16, i8, i1, i1, i1) {
    %c1_i33 = arith.constant 1 : i33
    %c5_i33 = arith.constant 5 : i33
    %0 = arith.xori %c1_i33, %c5_i33 : i33
    %sum, %overflow = arith.addui_extended %0, %c5_i33 : i33, i1
    %c-4294967296_i33 = arith.constant -4294967296 : i33
    %sum_0, %overflow_1 = arith.addui_extended %c-4294967296_i33, %sum : i33, i1
    %c-4294967296_i33_2 = arith.constant -4294967296 : i33
    %1 = arith.subi %c-4294967296_i33_2, %sum_0 overflow<nsw, nuw> : i33
    %sum_3, %overflow_4 = arith.addui_extended %1, %c-4294967296_i33_2 : i33, i1
    %cst = arith.constant 1.000000e+00 : f16
    %cst_5 = arith.constant -1.000000e+00 : f16
    %2 = arith.minimumf %cst, %cst_5 : f16
    %3 = arith.maximumf %cst, %cst_5 : f16
    %4 = math.clampf %arg0 to [%2, %3] : f16
    %c-4_i8 = arith.constant -4 : i8
    %5 = arith.xori %arg1, %c-4_i8 : i8
    %sum_6, %overflow_7 = arith.addui_extended %5, %c-4_i8 : i8, i1
    return %sum_3, %4, %sum_6, %overflow_1, %overflow_4, %overflow_7 : i33, f16, i8, i1, i1, i1
  }
}
