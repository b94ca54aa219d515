module {
  func.func @f0(%arg0: i3, %arg1: i1, %arg2: i16, %arg3: i3, %arg4: i8, %arg5: i32, %arg6: i3, %arg7: f16, %arg8: index) -> i3 {
    %false = arith.constant false
    %c-1_i3 = arith.constant -1 : i3
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c-1_i3, %arg0, %c-1_i3, %c1 : i3, i3, i3, index)
  ^bb1(%0: i3, %1: i3, %2: i3, %3: index):  // 2 preds: ^bb0, ^bb11
    %c2 = arith.constant 2 : index
    %4 = arith.cmpi slt, %3, %c2 : index
    %c-3_i3 = arith.constant -3 : i3
    %c1_i16 = arith.constant 1 : i16
    %5 = call @f1(%arg1, %arg2, %c1_i16) : (i1, i16, i16) -> i16
    %c3_i16 = arith.constant 3 : i16
    %6 = arith.andi %5, %c3_i16 : i16
    cf.br ^bb2(%c-3_i3, %6 : i3, i16)
  ^bb2(%7: i3, %8: i16):  // 2 preds: ^bb1, ^bb2
    %c4_i16 = arith.constant 4 : i16
    %9 = arith.cmpi ule, %8, %c4_i16 : i16
    %c1_i16_0 = arith.constant 1 : i16
    %10 = arith.addi %8, %c1_i16_0 : i16
    cf.cond_br %9, ^bb2(%arg3, %10 : i3, i16), ^bb3(%7 : i3)
  ^bb3(%11: i3):  // pred: ^bb2
    %c1_i33 = arith.constant 1 : i33
    cf.br ^bb4(%0, %c1_i33 : i3, i33)
  ^bb4(%12: i3, %13: i33):  // 2 preds: ^bb3, ^bb4
    %c1_i33_1 = arith.constant 1 : i33
    %14 = arith.cmpi ult, %13, %c1_i33_1 : i33
    %c1_i33_2 = arith.constant 1 : i33
    %15 = arith.addi %13, %c1_i33_2 : i33
    cf.cond_br %14, ^bb4(%12, %15 : i3, i33), ^bb5(%12 : i3)
  ^bb5(%16: i3):  // pred: ^bb4
    %c-4_i3 = arith.constant -4 : i3
    %c0_i33 = arith.constant 0 : i33
    cf.br ^bb6(%arg4, %c0_i33 : i8, i33)
  ^bb6(%17: i8, %18: i33):  // 2 preds: ^bb5, ^bb6
    %c2_i33 = arith.constant 2 : i33
    %19 = arith.cmpi ule, %18, %c2_i33 : i33
    %c1_i8 = arith.constant 1 : i8
    %c1_i33_3 = arith.constant 1 : i33
    %20 = arith.addi %18, %c1_i33_3 : i33
    cf.cond_br %19, ^bb6(%arg4, %20 : i8, i33), ^bb7(%c1_i8 : i8)
  ^bb7(%21: i8):  // pred: ^bb6
    %c3_i8 = arith.constant 3 : i8
    %22 = arith.andi %21, %c3_i8 : i8
    cf.br ^bb8(%c-4_i3, %22 : i3, i8)
  ^bb8(%23: i3, %24: i8):  // 2 preds: ^bb7, ^bb10
    %c1_i8_4 = arith.constant 1 : i8
    %25 = arith.cmpi ule, %24, %c1_i8_4 : i8
    %c1_i3 = arith.constant 1 : i3
    %c-4_i3_5 = arith.constant -4 : i3
    %c3_i32 = arith.constant 3 : i32
    %26 = arith.andi %arg5, %c3_i32 : i32
    cf.br ^bb9(%c1_i3, %c-4_i3_5, %0, %26 : i3, i3, i3, i32)
  ^bb9(%27: i3, %28: i3, %29: i3, %30: i32):  // 2 preds: ^bb8, ^bb9
    %c3_i32_6 = arith.constant 3 : i32
    %31 = arith.cmpi ult, %30, %c3_i32_6 : i32
    %c1_i32 = arith.constant 1 : i32
    %32 = arith.addi %30, %c1_i32 : i32
    cf.cond_br %31, ^bb9(%arg3, %28, %11, %32 : i3, i3, i3, i32), ^bb10(%arg6, %28, %arg6 : i3, i3, i3)
  ^bb10(%33: i3, %34: i3, %35: i3):  // pred: ^bb9
    %c1_i8_7 = arith.constant 1 : i8
    %36 = arith.addi %24, %c1_i8_7 : i8
    cf.cond_br %25, ^bb8(%11, %36 : i3, i8), ^bb11(%34 : i3)
  ^bb11(%37: i3):  // pred: ^bb10
    %c3_i3 = arith.constant 3 : i3
    %c-4_i3_8 = arith.constant -4 : i3
    %c1_9 = arith.constant 1 : index
    %38 = arith.addi %3, %c1_9 : index
    cf.cond_br %4, ^bb1(%11, %16, %37, %38 : i3, i3, i3, index), ^bb12(%c3_i3, %c3_i3, %c-4_i3_8 : i3, i3, i3)
  ^bb12(%39: i3, %40: i3, %41: i3):  // pred: ^bb11
    %c3_i3_10 = arith.constant 3 : i3
    %c3_i8_11 = arith.constant 3 : i8
    %42 = arith.andi %arg4, %c3_i8_11 : i8
    cf.br ^bb13(%c3_i3_10, %41, %arg7, %42 : i3, i3, f16, i8)
  ^bb13(%43: i3, %44: i3, %45: f16, %46: i8):  // 2 preds: ^bb12, ^bb15
    %c4_i8 = arith.constant 4 : i8
    %47 = arith.cmpi slt, %46, %c4_i8 : i8
    %c3 = arith.constant 3 : index
    %48 = arith.andi %arg8, %c3 : index
    cf.br ^bb14(%arg6, %arg3, %41, %48 : i3, i3, i3, index)
  ^bb14(%49: i3, %50: i3, %51: i3, %52: index):  // 2 preds: ^bb13, ^bb14
    %c2_12 = arith.constant 2 : index
    %53 = arith.cmpi slt, %52, %c2_12 : index
    %c-1_i3_13 = arith.constant -1 : i3
    %c1_14 = arith.constant 1 : index
    %54 = arith.addi %52, %c1_14 : index
    cf.cond_br %53, ^bb14(%c-1_i3_13, %49, %50, %54 : i3, i3, i3, index), ^bb15(%49, %49, %49 : i3, i3, i3)
  ^bb15(%55: i3, %56: i3, %57: i3):  // pred: ^bb14
    %cst = arith.constant 0.000000e+00 : f16
    %cst_15 = arith.constant 0x7C00 : f16
    %c1_i8_16 = arith.constant 1 : i8
    %58 = arith.addi %46, %c1_i8_16 : i8
    cf.cond_br %47, ^bb13(%56, %44, %cst, %58 : i3, i3, f16, i8), ^bb16(%43, %arg6, %cst_15 : i3, i3, f16)
  ^bb16(%59: i3, %60: i3, %61: f16):  // pred: ^bb15
    cf.cond_br %false, ^bb17(%39, %60 : i3, i3), ^bb17(%39, %39 : i3, i3)
  ^bb17(%62: i3, %63: i3):  // 2 preds: ^bb16, ^bb16
    return %63 : i3
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: i16) -> i16 {
    %c-3_i3 = arith.constant -3 : i3
    %c-3_i128 = arith.constant -3 : i128
    %c3_i128 = arith.constant 3 : i128
    %0 = arith.andi %c-3_i128, %c3_i128 : i128
    cf.br ^bb1(%arg1, %arg2, %arg2, %0 : i16, i16, i16, i128)
  ^bb1(%1: i16, %2: i16, %3: i16, %4: i128):  // 2 preds: ^bb0, ^bb1
    %c3_i128_0 = arith.constant 3 : i128
    %5 = arith.cmpi ult, %4, %c3_i128_0 : i128
    %c-1_i16 = arith.constant -1 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %c-1_i16_1 = arith.constant -1 : i16
    %c1_i128 = arith.constant 1 : i128
    %6 = arith.addi %4, %c1_i128 : i128
    cf.cond_br %5, ^bb1(%1, %c-1_i16, %3, %6 : i16, i16, i16, i128), ^bb2(%c-32768_i16, %c-32768_i16, %c-1_i16_1 : i16, i16, i16)
  ^bb2(%7: i16, %8: i16, %9: i16):  // pred: ^bb1
    cf.cond_br %arg0, ^bb3(%8 : i16), ^bb3(%8 : i16)
  ^bb3(%10: i16):  // 2 preds: ^bb2, ^bb2
    cf.switch %c-3_i3 : i3, [
      default: ^bb5(%10, %10 : i16, i16),
      0: ^bb5(%10, %10 : i16, i16),
      3: ^bb4
    ]
  ^bb4:  // pred: ^bb3
    cf.br ^bb5(%7, %arg2 : i16, i16)
  ^bb5(%11: i16, %12: i16):  // 3 preds: ^bb3, ^bb3, ^bb4
    return %11 : i16
  }
  func.func @f2(%arg0: i1, %arg1: vector<1xi32>, %arg2: vector<1xi32>, %arg3: vector<1xi32>, %arg4: i1) -> vector<1xi32> {
    %0:3 = scf.if %arg0 -> (vector<1xi32>, vector<1xi32>, vector<1xi32>) {
      %cst = arith.constant dense<700096986> : vector<1xi32>
      %1:2 = scf.if %arg0 -> (vector<1xi32>, vector<1xi32>) {
        %5 = ub.poison : vector<1xi32>
        scf.yield %5, %5 : vector<1xi32>, vector<1xi32>
      } else {
        %cst_0 = arith.constant dense<-503726584> : vector<1xi32>
        scf.yield %cst_0, %cst_0 : vector<1xi32>, vector<1xi32>
      }
      %2 = scf.if %arg0 -> (i1) {
        %false = arith.constant false
        scf.yield %false : i1
      } else {
        scf.yield %arg4 : i1
      }
      %3 = ub.poison : vector<1xi32>
      %4:2 = scf.if %2 -> (vector<1xi32>, vector<1xi32>) {
        scf.yield %1#1, %arg2 : vector<1xi32>, vector<1xi32>
      } else {
        %cst_0 = arith.constant dense<-2147483647> : vector<1xi32>
        %cst_1 = arith.constant dense<4> : vector<1xi32>
        scf.yield %cst_0, %cst_1 : vector<1xi32>, vector<1xi32>
      }
      scf.yield %1#0, %4#0, %arg1 : vector<1xi32>, vector<1xi32>, vector<1xi32>
    } else {
      scf.yield %arg3, %arg1, %arg3 : vector<1xi32>, vector<1xi32>, vector<1xi32>
    }
    return %0#1 : vector<1xi32>
  }
  func.func @f3(%arg0: i16) -> vector<3xi16> {
    %cst = arith.constant dense<-32768> : vector<3xi16>
    %0 = ub.poison : i16
    %1 = math.ipowi %arg0, %0 : i16
    %2 = arith.subi %1, %1 : i16
    %3 = vector.insert %2, %cst [1] : i16 into vector<3xi16>
    %4 = ub.poison : i16
    %5 = vector.insert %4, %3 [2] : i16 into vector<3xi16>
    %6 = vector.insert %2, %5 [1] : i16 into vector<3xi16>
    %7 = vector.insert %1, %6 [2] : i16 into vector<3xi16>
    return %7 : vector<3xi16>
  }
  func.func @f4(%arg0: i64, %arg1: vector<2x2xi64>, %arg2: vector<2xi64>, %arg3: index) -> (vector<2x2xi64>, i64, i64, vector<2x2xi64>, i64, i64, i64) {
    %c-1_i64 = arith.constant -1 : i64
    %0 = vector.transpose %arg1, [0, 1] : vector<2x2xi64> to vector<2x2xi64>
    %1:4 = vector.to_elements %0 : vector<2x2xi64>
    %2 = vector.from_elements %arg0, %c-1_i64, %arg0, %1#0 : vector<2x2xi64>
    %3 = vector.insert %arg2, %2 [0] : vector<2xi64> into vector<2x2xi64>
    %4:4 = vector.to_elements %0 : vector<2x2xi64>
    %5 = vector.from_elements %4#0, %4#1, %4#2, %4#3 : vector<2x2xi64>
    %6 = vector.insert %1#3, %5 [0, 0] : i64 into vector<2x2xi64>
    %7 = vector.insert %1#0, %6 [1, 0] : i64 into vector<2x2xi64>
    %c1 = arith.constant 1 : index
    %8 = arith.andi %arg3, %c1 : index
    %9 = vector.insert %1#1, %7 [%8, 1] : i64 into vector<2x2xi64>
    %10 = vector.insert %arg0, %9 [1, 0] : i64 into vector<2x2xi64>
    %11:4 = vector.to_elements %10 : vector<2x2xi64>
    return %3, %11#3, %1#2, %10, %11#0, %11#1, %11#2 : vector<2x2xi64>, i64, i64, vector<2x2xi64>, i64, i64, i64
  }
}
