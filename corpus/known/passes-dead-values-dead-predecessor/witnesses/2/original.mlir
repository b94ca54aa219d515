module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: i1, %arg2: i1, %arg3: i32, %arg4: i1, %arg5: i3) -> vector<2x2xi32> {
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb1(%arg0, %c2_i32 : vector<2x2xi32>, i32)
  ^bb1(%0: vector<2x2xi32>, %1: i32):  // 2 preds: ^bb0, ^bb5
    %c4_i32 = arith.constant 4 : i32
    %2 = arith.cmpi ne, %1, %c4_i32 : i32
    %cst = arith.constant dense<5> : vector<2x2xi32>
    %c9_i32 = arith.constant 9 : i32
    %c0_i32 = arith.constant 0 : i32
    %3 = call @f2(%arg2, %c9_i32, %c0_i32, %arg3) : (i1, i32, i32, i32) -> i32
    %c3_i32 = arith.constant 3 : i32
    cf.br ^bb2(%arg3, %1, %c3_i32 : i32, i32, i32)
  ^bb2(%4: i32, %5: i32, %6: i32):  // 2 preds: ^bb1, ^bb2
    %c2_i32_0 = arith.constant 2 : i32
    %7 = arith.cmpi ult, %6, %c2_i32_0 : i32
    %c1922038996_i32 = arith.constant 1922038996 : i32
    %c-4_i32 = arith.constant -4 : i32
    %c1_i32 = arith.constant 1 : i32
    %8 = arith.addi %6, %c1_i32 : i32
    cf.cond_br %7, ^bb2(%5, %c1922038996_i32, %8 : i32, i32, i32), ^bb3(%c-4_i32, %5 : i32, i32)
  ^bb3(%9: i32, %10: i32):  // pred: ^bb2
    %c0_i32_1 = arith.constant 0 : i32
    cf.br ^bb4(%3, %9, %c0_i32_1 : i32, i32, i32)
  ^bb4(%11: i32, %12: i32, %13: i32):  // 2 preds: ^bb3, ^bb4
    %c3_i32_2 = arith.constant 3 : i32
    %14 = arith.cmpi ule, %13, %c3_i32_2 : i32
    %false = arith.constant false
    %c2_i3 = arith.constant 2 : i3
    %15 = call @f3(%arg4, %false, %arg5, %c2_i3, %13) : (i1, i1, i3, i3, i32) -> i32
    %c1_i32_3 = arith.constant 1 : i32
    %16 = arith.addi %13, %c1_i32_3 : i32
    cf.cond_br %14, ^bb4(%3, %12, %16 : i32, i32, i32), ^bb5(%15, %1 : i32, i32)
  ^bb5(%17: i32, %18: i32):  // pred: ^bb4
    %19 = call @f1(%cst, %arg1, %18) : (vector<2x2xi32>, i1, i32) -> vector<2x2xi32>
    %c1_i32_4 = arith.constant 1 : i32
    %20 = arith.addi %1, %c1_i32_4 : i32
    cf.cond_br %2, ^bb1(%19, %20 : vector<2x2xi32>, i32), ^bb6(%arg0 : vector<2x2xi32>)
  ^bb6(%21: vector<2x2xi32>):  // pred: ^bb5
    return %21 : vector<2x2xi32>
  }
  func.func @f1(%arg0: vector<2x2xi32>, %arg1: i1, %arg2: i32) -> vector<2x2xi32> {
    cf.cond_br %arg1, ^bb1, ^bb2(%arg2 : i32)
  ^bb1:  // pred: ^bb0
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    cf.br ^bb2(%c-2147483648_i32 : i32)
  ^bb2(%0: i32):  // 2 preds: ^bb0, ^bb1
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.andi %0, %c3_i32 : i32
    cf.br ^bb3(%arg0, %1 : vector<2x2xi32>, i32)
  ^bb3(%2: vector<2x2xi32>, %3: i32):  // 2 preds: ^bb2, ^bb3
    %c1_i32 = arith.constant 1 : i32
    %4 = arith.cmpi ule, %3, %c1_i32 : i32
    %cst = arith.constant dense<[[1, 2], [3, 2147483647]]> : vector<2x2xi32>
    %c1_i32_0 = arith.constant 1 : i32
    %5 = arith.addi %3, %c1_i32_0 : i32
    cf.cond_br %4, ^bb3(%cst, %5 : vector<2x2xi32>, i32), ^bb4(%arg0 : vector<2x2xi32>)
  ^bb4(%6: vector<2x2xi32>):  // pred: ^bb3
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb5(%6, %c2_i32 : vector<2x2xi32>, i32)
  ^bb5(%7: vector<2x2xi32>, %8: i32):  // 2 preds: ^bb4, ^bb5
    %c2_i32_1 = arith.constant 2 : i32
    %9 = arith.cmpi ult, %8, %c2_i32_1 : i32
    %cst_2 = arith.constant dense<7> : vector<2x2xi32>
    %c1_i32_3 = arith.constant 1 : i32
    %10 = arith.addi %8, %c1_i32_3 : i32
    cf.cond_br %9, ^bb5(%cst_2, %10 : vector<2x2xi32>, i32), ^bb6(%cst_2 : vector<2x2xi32>)
  ^bb6(%11: vector<2x2xi32>):  // pred: ^bb5
    return %11 : vector<2x2xi32>
  }
  func.func @f2(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %true = arith.constant true
    %false = arith.constant false
    cf.cond_br %arg0, ^bb2(%arg0, %true : i1, i1), ^bb1(%false : i1)
  ^bb1(%0: i1):  // pred: ^bb0
    %true_0 = arith.constant true
    %false_1 = arith.constant false
    cf.br ^bb2(%true_0, %false_1 : i1, i1)
  ^bb2(%1: i1, %2: i1):  // 2 preds: ^bb0, ^bb1
    %false_2 = arith.constant false
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %3 = arith.andi %c-1_i32, %c3_i32 : i32
    cf.br ^bb3(%2, %false_2, %3 : i1, i1, i32)
  ^bb3(%4: i1, %5: i1, %6: i32):  // 2 preds: ^bb2, ^bb3
    %c4_i32 = arith.constant 4 : i32
    %7 = arith.cmpi ne, %6, %c4_i32 : i32
    %false_3 = arith.constant false
    %c1_i32 = arith.constant 1 : i32
    %8 = arith.addi %6, %c1_i32 : i32
    cf.cond_br %7, ^bb3(%2, %2, %8 : i1, i1, i32), ^bb4(%4, %false_3 : i1, i1)
  ^bb4(%9: i1, %10: i1):  // pred: ^bb3
    %c1_i32_4 = arith.constant 1 : i32
    cf.cond_br %10, ^bb5(%arg1, %arg1, %arg1 : i32, i32, i32), ^bb5(%arg2, %arg3, %c1_i32_4 : i32, i32, i32)
  ^bb5(%11: i32, %12: i32, %13: i32):  // 2 preds: ^bb4, ^bb4
    return %11 : i32
  }
  func.func @f3(%arg0: i1, %arg1: i1, %arg2: i3, %arg3: i3, %arg4: i32) -> i32 {
    %false = arith.constant false
    cf.cond_br %arg0, ^bb1(%arg1 : i1), ^bb2(%false, %arg1 : i1, i1)
  ^bb1(%0: i1):  // pred: ^bb0
    cf.br ^bb2(%0, %0 : i1, i1)
  ^bb2(%1: i1, %2: i1):  // 2 preds: ^bb0, ^bb1
    %c0_i3 = arith.constant 0 : i3
    cf.cond_br %1, ^bb3, ^bb4(%c0_i3, %arg3 : i3, i3)
  ^bb3:  // pred: ^bb2
    cf.br ^bb5(%arg2, %arg2 : i3, i3)
  ^bb4(%3: i3, %4: i3):  // pred: ^bb2
    %c0_i3_0 = arith.constant 0 : i3
    cf.br ^bb5(%4, %c0_i3_0 : i3, i3)
  ^bb5(%5: i3, %6: i3):  // 2 preds: ^bb3, ^bb4
    cf.switch %6 : i3, [
      default: ^bb6(%arg4 : i32),
      7: ^bb7(%arg4 : i32)
    ]
  ^bb6(%7: i32):  // pred: ^bb5
    cf.br ^bb7(%7 : i32)
  ^bb7(%8: i32):  // 2 preds: ^bb5, ^bb6
    return %8 : i32
  }
}
