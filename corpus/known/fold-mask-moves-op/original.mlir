module {
  func.func @f0(%arg0: f16) -> f16 {
    %cst = arith.constant dense<-1.17549435E-38> : vector<1xf32>
    %0 = arith.truncf %cst : vector<1xf32> to vector<1xf16>
    %1 = vector.constant_mask [1] : vector<1xi1>
    %2 = vector.mask %1 { vector.reduction <maxnumf>, %0, %arg0 : vector<1xf16> into f16 } : vector<1xi1> -> f16
    return %2 : f16
  }
  func.func @f1(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64, i64, i64) {
    %0 = ub.poison : i64
    %1 = call @f2(%arg0, %arg0, %arg1, %0) : (i64, i64, i64, i64) -> i64
    %2 = call @f4(%1, %1) : (i64, i64) -> i64
    %3 = call @f4(%1, %1) : (i64, i64) -> i64
    %4 = call @f3(%2, %3) : (i64, i64) -> i64
    %5 = call @f3(%4, %arg1) : (i64, i64) -> i64
    %low, %high = arith.mulsi_extended %arg2, %5 : i64
    %6 = call @f5(%low) : (i64) -> i64
    %7 = call @f2(%1, %4, %6, %3) : (i64, i64, i64, i64) -> i64
    return %7, %2, %low, %high : i64, i64, i64, i64
  }
  func.func private @f2(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i64) -> i64 {
    %0 = arith.ceildivui %arg2, %arg3 : i64
    %1 = ub.poison : i64
    %2 = arith.floordivsi %0, %1 : i64
    %3 = arith.addi %2, %arg1 : i64
    return %3 : i64
  }
  func.func private @f3(%arg0: i64, %arg1: i64) -> i64 {
    %0 = arith.bitcast %arg1 : i64 to f64
    %1 = arith.bitcast %0 : f64 to f64
    %2 = arith.fptoui %1 : f64 to i64
    return %2 : i64
  }
  func.func private @f4(%arg0: i64, %arg1: i64) -> i64 {
    %0 = arith.bitcast %arg1 : i64 to f64
    %1 = arith.bitcast %0 : f64 to f64
    %2 = arith.fptoui %1 : f64 to i64
    return %2 : i64
  }
  func.func private @f5(%arg0: i64) -> i64 {
    %0 = arith.xori %arg0, %arg0 : i64
    %low, %high = arith.mulsi_extended %0, %arg0 : i64
    %1 = arith.ceildivui %high, %0 : i64
    %c1_i64 = arith.constant 1 : i64
    %2 = arith.ceildivui %1, %c1_i64 : i64
    return %2 : i64
  }
  func.func private @f6(%arg0: i64, %arg1: i64) -> i64 {
    %0 = arith.bitcast %arg1 : i64 to f64
    %1 = arith.bitcast %0 : f64 to f64
    %2 = arith.fptoui %1 : f64 to i64
    return %2 : i64
  }
  func.func @f7() -> (f64, f64, f64, f128, i1) {
    %c0_i64 = arith.constant 0 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %0 = arith.cmpi ne, %c-9223372036854775808_i64, %c0_i64 : i64
    %1 = arith.select %0, %c-9223372036854775808_i64, %c0_i64 : i64
    %c-3660090660413326693_i64 = arith.constant -3660090660413326693 : i64
    %true = arith.constant true
    %true_0 = arith.constant true
    %true_1 = arith.constant true
    %2 = arith.select %true_1, %true_0, %true : i1
    %3 = arith.select %2, %1, %c-3660090660413326693_i64 : i64
    %4 = arith.uitofp %3 : i64 to f64
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-1_i32 = arith.constant -1 : i32
    %5 = arith.select %2, %c2147483647_i32, %c-1_i32 : i32
    %6 = arith.uitofp %5 : i32 to f64
    %cst = arith.constant 0x7FF8000000000000 : f64
    %7 = math.atanh %cst fastmath<fast> : f64
    %c0_i128 = arith.constant 0 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %8 = arith.select %2, %c0_i128, %c-170141183460469231731687303715884105728_i128 : i128
    %c-1_i128 = arith.constant -1 : i128
    %9 = arith.select %2, %c-1_i128, %8 : i128
    %10 = arith.uitofp %9 : i128 to f128
    return %4, %6, %7, %10, %2 : f64, f64, f64, f128, i1
  }
}
