module {
  func.func @f0() -> (i1, i1, i1) {
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant -1.000000e+00 : bf16
    %0 = arith.cmpf false, %cst, %cst_0 : bf16
    %cst_1 = arith.constant 1.000000e+00 : f80
    %cst_2 = arith.constant 0x80000000000000000001 : f80
    %1 = arith.cmpf uge, %cst_2, %cst_1 : f80
    %cst_3 = arith.constant -1.000000e+00 : f32
    %cst_4 = arith.constant 2.500000e+00 : f32
    %2 = arith.cmpf oeq, %cst_4, %cst_3 : f32
    return %0, %1, %2 : i1, i1, i1
  }
}
