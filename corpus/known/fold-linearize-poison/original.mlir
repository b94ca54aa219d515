module {
  func.func @f0(%arg0: complex<f64>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: complex<f64>, %arg5: complex<f64>) -> (complex<f64>, complex<f64>) {
    %0:2 = scf.execute_region -> (complex<f64>, complex<f64>) {
      %1 = scf.execute_region -> complex<f64> {
        %c-2 = arith.constant -2 : index
        %c-1 = arith.constant -1 : index
        %c2 = arith.constant 2 : index
        %6:2 = scf.parallel (%arg6) = (%c-2) to (%c-1) step (%c2) init (%arg1, %arg2) -> (i32, i32) {
          scf.reduce(%arg3, %arg3 : i32, i32) {
          ^bb0(%arg7: i32, %arg8: i32):
            %12 = arith.maxsi %arg7, %arg8 : i32
            scf.reduce.return %12 : i32
          }, {
          ^bb0(%arg7: i32, %arg8: i32):
            %12 = arith.muli %arg7, %arg8 : i32
            scf.reduce.return %12 : i32
          }
        }
        %c0 = arith.constant 0 : index
        %c-1_1 = arith.constant -1 : index
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %7 = scf.parallel (%arg6) = (%c0) to (%c-1_1) step (%c9223372036854775807) init (%arg3) -> i32 {
          scf.reduce(%arg1 : i32) {
          ^bb0(%arg7: i32, %arg8: i32):
            %12 = arith.muli %arg7, %arg8 : i32
            scf.reduce.return %12 : i32
          }
        }
        %c3_i32 = arith.constant 3 : i32
        %8 = arith.andi %7, %c3_i32 : i32
        %9 = arith.addi %6#0, %8 : i32
        %c3_i32_2 = arith.constant 3 : i32
        %cst = complex.constant [5.000000e-01, 1.000000e+00] : complex<f64>
        %cst_3 = complex.constant [-2.2250738585072014E-308, -0.000000e+00] : complex<f64>
        %10:3 = scf.execute_region -> (complex<f64>, complex<f64>, complex<f64>) no_inline {
          scf.yield %arg0, %arg0, %arg0 : complex<f64>, complex<f64>, complex<f64>
        }
        %11:3 = scf.for unsigned %arg6 = %6#0 to %9 step %c3_i32_2 iter_args(%arg7 = %arg0, %arg8 = %6#0, %arg9 = %10#0) -> (complex<f64>, i32, complex<f64>)  : i32 {
          %c0_i32_4 = arith.constant 0 : i32
          %c3_i32_5 = arith.constant 3 : i32
          %12 = arith.andi %arg8, %c3_i32_5 : i32
          %c2_i32 = arith.constant 2 : i32
          %13:2 = scf.for %arg10 = %c0_i32_4 to %12 step %c2_i32 iter_args(%arg11 = %arg2, %arg12 = %arg2) -> (i32, i32)  : i32 {
            %c1527126894_i32 = arith.constant 1527126894 : i32
            scf.yield %c1527126894_i32, %arg2 : i32, i32
          }
          scf.yield %arg4, %13#0, %arg9 : complex<f64>, i32, complex<f64>
        }
        scf.yield %11#0 : complex<f64>
      }
      %c0_i32 = arith.constant 0 : i32
      %c1_i32 = arith.constant 1 : i32
      %c1_i32_0 = arith.constant 1 : i32
      %2 = scf.execute_region -> complex<f64> no_inline {
        scf.yield %1 : complex<f64>
      }
      %c0_i8 = arith.constant 0 : i8
      %c1_i8 = arith.constant 1 : i8
      %c3_i8 = arith.constant 3 : i8
      %3 = scf.for %arg6 = %c0_i8 to %c1_i8 step %c3_i8 iter_args(%arg7 = %1) -> (complex<f64>)  : i8 {
        scf.yield %arg7 : complex<f64>
      }
      %4:2 = scf.execute_region -> (complex<f64>, complex<f64>) no_inline {
        %6:3 = scf.execute_region -> (complex<f64>, complex<f64>, complex<f64>) {
          %cst = complex.constant [2.2250738585072014E-308, 1.000000e+00] : complex<f64>
          scf.yield %cst, %cst, %cst : complex<f64>, complex<f64>, complex<f64>
        }
        scf.yield %3, %6#0 : complex<f64>, complex<f64>
      }
      %5:3 = scf.for unsigned %arg6 = %c0_i32 to %c1_i32 step %c1_i32_0 iter_args(%arg7 = %2, %arg8 = %3, %arg9 = %4#0) -> (complex<f64>, complex<f64>, complex<f64>)  : i32 {
        scf.yield %arg8, %arg8, %1 : complex<f64>, complex<f64>, complex<f64>
      }
      scf.yield %1, %5#2 : complex<f64>, complex<f64>
    }
    return %0#0, %0#1 : complex<f64>, complex<f64>
  }
  func.func @f1() -> index {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c0_1, %c1 : index
    %1:4 = affine.delinearize_index %c0_0 into (8, 3, %0) : index, index, index, index
    %c-1 = arith.constant -1 : index
    %2 = affine.linearize_index [%c-1, %1#0, %1#1, %1#2, %1#3] by (3, %0, 6, 3) : index
    %3 = affine.linearize_index disjoint [%c0, %2] by (4, 1) : index
    %c-1_2 = arith.constant -1 : index
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %4 = arith.addi %c0_3, %c1_4 : index
    %5:2 = affine.delinearize_index %c-1_2 into (2, %4) : index, index
    %c1_5 = arith.constant 1 : index
    %6 = ub.poison : index
    %7 = affine.linearize_index [%6, %c1_5, %5#1] by (2, %4) : index
    %c1_6 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %c1_8 = arith.constant 1 : index
    %8 = arith.addi %c1_7, %c1_8 : index
    %9 = affine.linearize_index [%c1_6, %7, %3] by (2, %8) : index
    %c-2 = arith.constant -2 : index
    %c1_9 = arith.constant 1 : index
    %10 = arith.andi %c-2, %c1_9 : index
    %c-4350081332619130190 = arith.constant -4350081332619130190 : index
    %c3 = arith.constant 3 : index
    %11 = arith.andi %c-4350081332619130190, %c3 : index
    %c1_10 = arith.constant 1 : index
    %12 = arith.addi %11, %c1_10 : index
    %13 = affine.linearize_index [%10, %9] by (8, %12) : index
    return %13 : index
  }
}
