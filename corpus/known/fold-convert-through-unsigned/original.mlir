module {
  func.func @f0(%arg0: i1) -> (i1, i1) {
    %true = arith.constant true
    %0 = arith.remsi %arg0, %true : i1
    %true_0 = arith.constant true
    %1 = arith.xori %0, %true_0 : i1
    %2 = arith.remsi %1, %0 : i1
    %false = arith.constant false
    %3 = arith.cmpi ule, %2, %false : i1
    %4 = arith.cmpi ult, %1, %3 : i1
    %true_1 = arith.constant true
    %5 = arith.select %3, %true_1, %4 : i1
    return %0, %5 : i1, i1
  }
  func.func @f1(%arg0: i3, %arg1: index, %arg2: i3, %arg3: i3, %arg4: index, %arg5: complex<f64>, %arg6: complex<f64>, %arg7: index, %arg8: i1) -> (i3, i3, index, i3, index, complex<f64>, i3, i3, complex<f64>, i1, i3, i3) {
    %0 = fir.convert %arg0 : (i3) -> !fir.logical<4>
    %1 = fir.convert %0 : (!fir.logical<4>) -> i3
    %c-4_i3 = arith.constant -4 : i3
    %c0 = arith.constant 0 : index
    %2 = fir.convert %arg3 : (i3) -> ui8
    %3 = fir.convert %2 : (ui8) -> index
    %c1 = arith.constant 1 : index
    %4 = arith.andi %3, %c1 : index
    %c3 = arith.constant 3 : index
    %5 = arith.andi %arg4, %c3 : index
    %c-1 = arith.constant -1 : index
    %6:3 = fir.do_loop %arg9 = %5 to %4 step %c-1 iter_args(%arg10 = %arg1, %arg11 = %arg2, %arg12 = %3) -> (index, i3, index) {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      fir.result %c-9223372036854775808, %arg0, %arg12 : index, i3, index
    }
    %c3_0 = arith.constant 3 : index
    %7 = arith.andi %6#0, %c3_0 : index
    %c-2 = arith.constant -2 : index
    %8 = fir.do_loop %arg9 = %7 to %c0 step %c-2 iter_args(%arg10 = %c-4_i3) -> (i3) {
      fir.result %arg2 : i3
    }
    %c-4_i3_1 = arith.constant -4 : i3
    %c2_i3 = arith.constant 2 : i3
    %9 = fir.convert %c2_i3 : (i3) -> i3
    %10 = fir.convert %9 : (i3) -> i3
    %c-3_i3 = arith.constant -3 : i3
    %false = arith.constant false
    %c1_2 = arith.constant 1 : index
    %11 = arith.andi %arg7, %c1_2 : index
    %c3_3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %12:4 = fir.iterate_while (%arg9 = %11 to %c3_3 step %c1_4) and (%arg10 = %false) iter_args(%arg11 = %arg5, %arg12 = %arg6, %arg13 = %c-3_i3) -> (complex<f64>, complex<f64>, i3) {
      %c1_i3 = arith.constant 1 : i3
      fir.result %arg8, %arg5, %arg12, %c1_i3 : i1, complex<f64>, complex<f64>, i3
    }
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %13 = arith.andi %c0_5, %c1_6 : index
    %c1_7 = arith.constant 1 : index
    %c-1_8 = arith.constant -1 : index
    %14:4 = fir.iterate_while (%arg9 = %c1_7 to %13 step %c-1_8) and (%arg10 = %false) iter_args(%arg11 = %c-4_i3_1, %arg12 = %10, %arg13 = %12#2) -> (i3, i3, complex<f64>) {
      %c2_i3_12 = arith.constant 2 : i3
      %c1_i3 = arith.constant 1 : i3
      %cst = complex.constant [-1.000000e+00, 1.500000e+00] : complex<f64>
      fir.result %arg10, %c2_i3_12, %c1_i3, %cst : i1, i3, i3, complex<f64>
    }
    %c-2_i3 = arith.constant -2 : i3
    %c1_9 = arith.constant 1 : index
    %15 = arith.andi %6#0, %c1_9 : index
    %c3_10 = arith.constant 3 : index
    %16 = arith.andi %arg1, %c3_10 : index
    %c1_11 = arith.constant 1 : index
    %17:4 = fir.iterate_while (%arg9 = %15 to %16 step %c1_11) and (%arg10 = %12#0) iter_args(%arg11 = %8, %arg12 = %14#1, %arg13 = %c-2_i3) -> (i3, i3, i3) {
      %c-1_i3 = arith.constant -1 : i3
      fir.result %14#0, %arg11, %c-1_i3, %arg13 : i1, i3, i3, i3
    }
    return %1, %17#1, %3, %6#1, %6#2, %12#1, %12#3, %14#2, %14#3, %17#0, %17#2, %17#3 : i3, i3, index, i3, index, complex<f64>, i3, i3, complex<f64>, i1, i3, i3
  }
}
