#set = affine_set<(d0) : (d0 * 4 >= 0, d0 * 4 == 0)>
#set1 = affine_set<()[s0, s1] : (s0 == 0, s1 >= 0)>
#set2 = affine_set<(d0) : (d0 == 0, 8 >= 0)>
module {
  func.func @f0(%arg0: i128) -> (i128, i1) {
    %0 = ub.poison : i128
    %1 = math.absi %0 : i128
    %2 = arith.minui %1, %0 : i128
    %3 = arith.minui %2, %arg0 : i128
    %4 = ub.poison : i1
    %5 = arith.extsi %4 : i1 to i128
    %6 = arith.cmpi sle, %3, %5 : i128
    return %3, %6 : i128, i1
  }
  func.func @f1() -> (i32, i32, f16, i1, i1, index, index, index) {
    %c-4294967297 = arith.constant -4294967297 : index
    %c-4294967295 = arith.constant -4294967295 : index
    %c4611686018427387906 = arith.constant 4611686018427387906 : index
    %c-1_i32 = arith.constant -1 : i32
    %c5_i32 = arith.constant 5 : i32
    %c5_i32_0 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-2 = arith.constant -2 : index
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    %c1_i32_1 = arith.constant 1 : i32
    %c-1000242226_i32 = arith.constant -1000242226 : i32
    %0:2 = scf.parallel (%arg0) = (%c-2) to (%c-3) step (%c3) init (%c1_i32_1, %c-1000242226_i32) -> (i32, i32) {
      %c-1_i32_18 = arith.constant -1 : i32
      %c2_i32_19 = arith.constant 2 : i32
      scf.reduce(%c-1_i32_18, %c2_i32_19 : i32, i32) {
      ^bb0(%arg1: i32, %arg2: i32):
        %15 = arith.muli %arg1, %arg2 : i32
        scf.reduce.return %15 : i32
      }, {
      ^bb0(%arg1: i32, %arg2: i32):
        %15 = arith.xori %arg1, %arg2 : i32
        scf.reduce.return %15 : i32
      }
    }
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32_2 = arith.constant 1 : i32
    %cst = arith.constant -6.103520e-05 : f16
    %c0_i32_3 = arith.constant 0 : i32
    %1:2 = scf.for %arg0 = %c0_i32 to %c3_i32 step %c1_i32_2 iter_args(%arg1 = %cst, %arg2 = %c0_i32_3) -> (f16, i32)  : i32 {
      %cst_18 = arith.constant 0x7C00 : f16
      %c0_i32_19 = arith.constant 0 : i32
      scf.yield %cst_18, %c0_i32_19 : f16, i32
    }
    %c0 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %c4611686018427387904 = arith.constant 4611686018427387904 : index
    %c4194305 = arith.constant 4194305 : index
    %c1073741824 = arith.constant 1073741824 : index
    %c4611686018427387904_5 = arith.constant 4611686018427387904 : index
    %c1_i32_6 = arith.constant 1 : i32
    %2 = scf.parallel (%arg0, %arg1) = (%c0, %c4194305) to (%c0_4, %c1073741824) step (%c4611686018427387904, %c4611686018427387904_5) init (%c1_i32_6) -> i32 {
      %c-2147483648_i32_18 = arith.constant -2147483648 : i32
      scf.reduce(%c-2147483648_i32_18 : i32) {
      ^bb0(%arg2: i32, %arg3: i32):
        %15 = arith.addi %arg2, %arg3 : i32
        scf.reduce.return %15 : i32
      }
    }
    %3:3 = scf.for unsigned %arg0 = %c5_i32 to %c5_i32_0 step %c1_i32 iter_args(%arg1 = %0#1, %arg2 = %1#0, %arg3 = %2) -> (i32, f16, i32)  : i32 {
      %true_18 = arith.constant true
      %c-3_i32 = arith.constant -3 : i32
      %cst_19 = arith.constant 0xFC00 : f16
      %15:2 = scf.if %true_18 -> (i32, f16) {
        %c2147483647_i32 = arith.constant 2147483647 : i32
        scf.yield %c2147483647_i32, %cst_19 : i32, f16
      } else {
        %c0_i32_20 = arith.constant 0 : i32
        %cst_21 = arith.constant 1.275000e+02 : f16
        scf.yield %c0_i32_20, %cst_21 : i32, f16
      }
      scf.yield %arg3, %15#1, %arg3 : i32, f16, i32
    }
    %c3_i32_7 = arith.constant 3 : i32
    %4 = arith.andi %3#0, %c3_i32_7 : i32
    %5 = arith.addi %c-1_i32, %4 : i32
    %c1_i32_8 = arith.constant 1 : i32
    %c-2682906644537934163 = arith.constant -2682906644537934163 : index
    %6:2 = scf.for %arg0 = %c-1_i32 to %5 step %c1_i32_8 iter_args(%arg1 = %c-2682906644537934163, %arg2 = %c-2682906644537934163) -> (index, index)  : i32 {
      %c-2682906644537934164 = arith.constant -2682906644537934164 : index
      %c-4 = arith.constant -4 : index
      scf.yield %c-2682906644537934164, %c-4 : index, index
    }
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-2147483648_i32_9 = arith.constant -2147483648 : i32
    %c3_i32_10 = arith.constant 3 : i32
    %7 = arith.andi %c-2147483648_i32_9, %c3_i32_10 : i32
    %8 = arith.addi %c-2147483648_i32, %7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c-1_i32_11 = arith.constant -1 : i32
    %c0_i32_12 = arith.constant 0 : i32
    %c1073741825_i32 = arith.constant 1073741825 : i32
    %false = arith.constant false
    %true = arith.constant true
    %9:2 = scf.for unsigned %arg0 = %c-1_i32_11 to %c0_i32_12 step %c1073741825_i32 iter_args(%arg1 = %false, %arg2 = %true) -> (i1, i1)  : i32 {
      %true_18 = arith.constant true
      %false_19 = arith.constant false
      scf.yield %true_18, %false_19 : i1, i1
    }
    %true_13 = arith.constant true
    %true_14 = arith.constant true
    %10:3 = scf.for %arg0 = %c-2147483648_i32 to %8 step %c2_i32 iter_args(%arg1 = %9#0, %arg2 = %true_13, %arg3 = %true_14) -> (i1, i1, i1)  : i32 {
      %true_18 = arith.constant true
      %true_19 = arith.constant true
      %true_20 = arith.constant true
      scf.yield %true_18, %true_19, %true_20 : i1, i1, i1
    }
    %c0_15 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %11:3 = scf.if %10#2 -> (index, index, index) {
      %c0_18 = arith.constant 0 : index
      %c-1 = arith.constant -1 : index
      scf.yield %c0_18, %c0_18, %c-1 : index, index, index
    } else {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %c-1 = arith.constant -1 : index
      scf.yield %c-9223372036854775807, %c-1, %c8 : index, index, index
    }
    %c3_16 = arith.constant 3 : index
    %12 = arith.andi %11#0, %c3_16 : index
    %13 = arith.addi %6#0, %12 : index
    %c1 = arith.constant 1 : index
    %c-2147483648_i32_17 = arith.constant -2147483648 : i32
    %14 = scf.parallel (%arg0, %arg1) = (%c-4294967297, %6#0) to (%c-4294967295, %13) step (%c4611686018427387906, %c1) init (%c-2147483648_i32_17) -> i32 {
      %c-1_i32_18 = arith.constant -1 : i32
      scf.reduce(%c-1_i32_18 : i32) {
      ^bb0(%arg2: i32, %arg3: i32):
        %15 = arith.xori %arg2, %arg3 : i32
        scf.reduce.return %15 : i32
      }
    }
    return %14, %1#1, %3#1, %10#0, %10#1, %11#0, %11#1, %11#2 : i32, i32, f16, i1, i1, index, index, index
  }
  func.func @f2(%arg0: index, %arg1: complex<f64>, %arg2: index, %arg3: complex<f64>, %arg4: complex<f64>) -> complex<f64> {
    %0 = affine.if #set(%arg0) -> complex<f64> {
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %cst = complex.constant [1.6118128091401347E+19, -2.500000e+00] : complex<f64>
      %2:2 = affine.if #set1()[%arg2, %c-9223372036854775808] -> (complex<f64>, complex<f64>) {
        %cst_0 = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
        %c-1 = arith.constant -1 : index
        %cst_1 = complex.constant [1.000000e+00, 0xFFF0000000000000 : f64] : complex<f64>
        %3:2 = affine.if #set2(%c-1) -> (complex<f64>, complex<f64>) {
          affine.yield %arg1, %arg1 : complex<f64>, complex<f64>
        } else {
          affine.yield %cst_1, %arg1 : complex<f64>, complex<f64>
        }
        affine.yield %cst_0, %3#0 : complex<f64>, complex<f64>
      } else {
        %cst_0 = complex.constant [-1.000000e+00, 1.500000e+00] : complex<f64>
        affine.yield %cst_0, %arg3 : complex<f64>, complex<f64>
      }
      affine.yield %2#0 : complex<f64>
    } else {
      affine.yield %arg4 : complex<f64>
    }
    %1 = complex.mul %0, %0 fastmath<contract> : complex<f64>
    return %1 : complex<f64>
  }
  func.func @f3(%arg0: index, %arg1: index) -> (i1, i1, index) {
    %0 = index.sub %arg0, %arg1
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = index.sub %c-9223372036854775808, %c-9223372036854775808
    %2 = index.cmp uge(%0, %1)
    %c1 = arith.constant 1 : index
    %c-2147483649 = arith.constant -2147483649 : index
    %3 = index.sub %0, %c-2147483649
    %4 = index.sub %0, %3
    %5 = index.sub %c1, %4
    %6 = index.cmp ne(%5, %5)
    return %2, %6, %3 : i1, i1, index
  }
}
