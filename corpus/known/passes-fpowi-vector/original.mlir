module {
  func.func @f0(%arg0: index) -> index {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %0 = arith.divui %arg0, %c-9223372036854775807 : index
    %c31 = arith.constant 31 : index
    %1 = arith.divui %0, %c31 : index
    %2 = arith.divui %1, %c31 : index
    %3 = arith.divui %1, %2 : index
    %4 = arith.divui %3, %2 : index
    return %4 : index
  }
  func.func @f1() -> (i64, vector<3xi64>, vector<3xbf16>, vector<3xi64>) {
    %cst = arith.constant 0x7F80 : bf16
    %0 = arith.fptosi %cst : bf16 to i64
    %cst_0 = arith.constant dense<1.000000e+00> : vector<3xbf16>
    %cst_1 = arith.constant dense<5.000000e-01> : vector<3xbf16>
    %1 = math.powf %cst_0, %cst_1 : vector<3xbf16>
    %cst_2 = arith.constant dense<5.000000e-01> : vector<3xbf16>
    %2 = math.powf %1, %cst_2 : vector<3xbf16>
    %3 = arith.fptoui %2 : vector<3xbf16> to vector<3xi64>
    %cst_3 = arith.constant dense<2.000000e+00> : vector<3xbf16>
    %cst_4 = arith.constant dense<5.000000e-01> : vector<3xbf16>
    %4 = math.powf %cst_3, %cst_4 fastmath<fast> : vector<3xbf16>
    %cst_5 = arith.constant dense<-1> : vector<3xi32>
    %5 = math.fpowi %4, %cst_5 fastmath<contract> : vector<3xbf16>, vector<3xi32>
    %cst_6 = arith.constant dense<[0, 1, -3]> : vector<3xi64>
    %cst_7 = arith.constant dense<-1> : vector<3xi64>
    %6 = arith.addi %cst_6, %cst_7 : vector<3xi64>
    return %0, %3, %5, %6 : i64, vector<3xi64>, vector<3xbf16>, vector<3xi64>
  }
  func.func @f2() -> i1 {
    %cst = arith.constant 1.500000e+00 : f64
    %0 = math.isnormal %cst : f64
    return %0 : i1
  }
}
