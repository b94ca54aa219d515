module {
  func.func @f0(%arg0: bf16, %arg1: bf16, %arg2: index, %arg3: bf16) -> (bf16, bf16, i1) {
    %0 = fir.convert %arg0 : (bf16) -> i8
    %1 = fir.convert %0 : (i8) -> bf16
    %2 = fir.convert %1 : (bf16) -> i8
    %3 = fir.convert %2 : (i8) -> i1
    %cst = arith.constant 0.000000e+00 : bf16
    %4:2 = scf.if %3 -> (bf16, bf16) {
      %cst_4 = arith.constant -1.275000e+02 : bf16
      scf.yield %cst_4, %arg0 : bf16, bf16
    } else {
      %cst_4 = arith.constant -1.175490e-38 : bf16
      %10 = fir.convert %cst_4 : (bf16) -> f16
      %11 = fir.convert %10 : (f16) -> bf16
      %c0 = arith.constant 0 : index
      %c3_5 = arith.constant 3 : index
      %12 = arith.andi %arg2, %c3_5 : index
      %c-2_6 = arith.constant -2 : index
      %13:2 = fir.iterate_while (%arg4 = %12 to %c0 step %c-2_6) and (%arg5 = %3) iter_args(%arg6 = %11) -> (bf16) {
        fir.result %arg5, %11 : i1, bf16
      }
      scf.yield %13#1, %11 : bf16, bf16
    }
    %cst_0 = arith.constant -1.000000e+00 : bf16
    %c1 = arith.constant 1 : index
    %5 = arith.andi %arg2, %c1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c3 = arith.constant 3 : index
    %6 = arith.andi %c-9223372036854775808, %c3 : index
    %c-2 = arith.constant -2 : index
    %7:2 = fir.iterate_while (%arg4 = %6 to %5 step %c-2) and (%arg5 = %3) iter_args(%arg6 = %cst_0) -> (bf16) {
      fir.result %arg5, %arg3 : i1, bf16
    }
    %c2147483649 = arith.constant 2147483649 : index
    %c1_1 = arith.constant 1 : index
    %8 = arith.andi %c2147483649, %c1_1 : index
    %c3_2 = arith.constant 3 : index
    %c1_3 = arith.constant 1 : index
    %9:3 = fir.iterate_while (%arg4 = %8 to %c3_2 step %c1_3) and (%arg5 = %3) iter_args(%arg6 = %4#1, %arg7 = %7#1) -> (bf16, bf16) {
      fir.result %7#0, %arg1, %arg1 : i1, bf16, bf16
    }
    return %9#1, %4#0, %9#0 : bf16, bf16, i1
  }
  func.func @f1() -> i1 {
    %true = arith.constant true
    %false = arith.constant false
    %true_0 = arith.constant true
    %0 = arith.floordivsi %false, %true_0 : i1
    %1 = arith.floordivsi %true, %0 : i1
    return %1 : i1
  }
}
