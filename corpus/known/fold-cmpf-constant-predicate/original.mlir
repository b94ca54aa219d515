module {
  func.func @f0(%arg0: i1) -> i1 {
    %0 = arith.uitofp %arg0 : i1 to f64
    %cst = arith.constant 0.000000e+00 : f64
    %1 = arith.cmpf true, %0, %cst : f64
    return %1 : i1
  }
  func.func @f1(%arg0: f64, %arg1: i8, %arg2: i8, %arg3: i8) -> (f64, f64, i8, f64, i8, i8, i8) {
    %0 = arith.mulf %arg0, %arg0 : f64
    %1 = arith.negf %0 : f64
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %2:2 = scf.for unsigned %arg4 = %c1_i8 to %c2_i8 step %c1_i8_0 iter_args(%arg5 = %0, %arg6 = %1) -> (f64, f64)  : i8 {
      scf.yield %arg5, %arg5 : f64, f64
    }
    %3 = arith.negf %2#1 : f64
    %c-47_i8 = arith.constant -47 : i8
    %c-128_i8 = arith.constant -128 : i8
    %c96_i8 = arith.constant 96 : i8
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.andi %arg3, %c3_i8 : i8
    %5 = arith.addi %arg2, %4 : i8
    %c3_i8_1 = arith.constant 3 : i8
    %6:2 = scf.for unsigned %arg4 = %arg2 to %5 step %c3_i8_1 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i8, i8)  : i8 {
      %c75_i8 = arith.constant 75 : i8
      scf.yield %c75_i8, %arg6 : i8, i8
    }
    %c3_i8_2 = arith.constant 3 : i8
    %7 = arith.andi %6#1, %c3_i8_2 : i8
    %c1_i8_3 = arith.constant 1 : i8
    %c66_i8 = arith.constant 66 : i8
    %c0_i8_4 = arith.constant 0 : i8
    %8 = arith.addi %c66_i8, %c0_i8_4 : i8
    %c1_i8_5 = arith.constant 1 : i8
    %c1_i8_6 = arith.constant 1 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c64_i8 = arith.constant 64 : i8
    %9 = scf.for %arg4 = %c1_i8_6 to %c-1_i8 step %c64_i8 iter_args(%arg5 = %6#0) -> (i8)  : i8 {
      scf.yield %arg3 : i8
    }
    %10:2 = scf.for unsigned %arg4 = %c66_i8 to %8 step %c1_i8_5 iter_args(%arg5 = %9, %arg6 = %9) -> (i8, i8)  : i8 {
      scf.yield %6#0, %arg1 : i8, i8
    }
    %11 = scf.for %arg4 = %c0_i8 to %7 step %c1_i8_3 iter_args(%arg5 = %10#0) -> (i8)  : i8 {
      scf.yield %arg4 : i8
    }
    %12:3 = scf.for unsigned %arg4 = %c-47_i8 to %c-128_i8 step %c96_i8 iter_args(%arg5 = %arg1, %arg6 = %arg1, %arg7 = %11) -> (i8, i8, i8)  : i8 {
      scf.yield %arg3, %arg6, %6#0 : i8, i8, i8
    }
    return %1, %3, %12#2, %2#0, %10#1, %12#0, %12#1 : f64, f64, i8, f64, i8, i8, i8
  }
  func.func @f2() -> (i1, i1) {
    %cst = arith.constant 3.000000e+00 : f128
    %0 = math.absf %cst : f128
    %1 = math.absf %0 : f128
    %2 = math.absf %1 : f128
    %3 = math.isinf %2 : f128
    %cst_0 = arith.constant 1.000000e+01 : f128
    %4 = math.isinf %cst_0 : f128
    return %3, %4 : i1, i1
  }
  func.func @f3(%arg0: index, %arg1: i1, %arg2: f16, %arg3: f16) -> f16 {
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = fir.alloca index
    fir.store %arg0 to %0 : !fir.ref<index>
    fir.if %arg1 {
      %c-119_i8 = arith.constant -119 : i8
      %c-128_i8 = arith.constant -128 : i8
      %c64_i8 = arith.constant 64 : i8
      %c-1 = arith.constant -1 : index
      %5:2 = scf.for %arg4 = %c-119_i8 to %c-128_i8 step %c64_i8 iter_args(%arg5 = %c-1, %arg6 = %c-1) -> (index, index)  : i8 {
        scf.yield %arg5, %arg6 : index, index
      }
      fir.store %5#1 to %0 : !fir.ref<index>
    }
    %1 = fir.load %0 : !fir.ref<index>
    %c1 = arith.constant 1 : index
    %2 = arith.addi %1, %c1 : index
    %c1_0 = arith.constant 1 : index
    %true = arith.constant true
    %3 = scf.parallel (%arg4, %arg5) = (%c0, %1) to (%c-9223372036854775808, %2) step (%c9223372036854775807, %c1_0) init (%true) -> i1 {
      %false = arith.constant false
      scf.reduce(%false : i1) {
      ^bb0(%arg6: i1, %arg7: i1):
        %5 = arith.muli %arg6, %arg7 : i1
        scf.reduce.return %5 : i1
      }
    }
    %4 = scf.if %3 -> (f16) {
      scf.yield %arg2 : f16
    } else {
      scf.yield %arg3 : f16
    }
    return %4 : f16
  }
}
