module {
  func.func @f0(%arg0: bf16) -> (bf16, bf16) {
    %0 = arith.divf %arg0, %arg0 : bf16
    %1 = arith.divf %0, %arg0 : bf16
    %2 = arith.minimumf %arg0, %0 : bf16
    %3 = arith.remf %2, %arg0 : bf16
    return %1, %3 : bf16, bf16
  }
  func.func @f1(%arg0: f64) -> (f64, f64) {
    %0 = math.sin %arg0 : f64
    %1 = math.cos %arg0 : f64
    return %1, %0 : f64, f64
  }
  func.func @f2(%arg0: f16) -> i1 {
    %cst = arith.constant -6.550400e+04 : f16
    %0 = arith.maxnumf %cst, %arg0 : f16
    %1 = arith.minimumf %arg0, %0 : f16
    %2 = arith.maxnumf %1, %1 : f16
    %3 = math.isnormal %2 : f16
    return %3 : i1
  }
}
