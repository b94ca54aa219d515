module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1 = arith.constant 1 : index
    %0 = arith.andi %c-9223372036854775808, %c1 : index
    %c1_0 = arith.constant 1 : index
    %1:3 = affine.delinearize_index %arg0 into (6, 1, 1) : index, index, index
    %c0 = arith.constant 0 : index
    %2 = arith.addi %1#0, %c0 : index
    %c1_1 = arith.constant 1 : index
    %3:4 = affine.delinearize_index %1#0 into (2, 6, 2) : index, index, index, index
    %c3 = arith.constant 3 : index
    %c1_2 = arith.constant 1 : index
    %4 = arith.addi %c3, %c1_2 : index
    %5 = affine.linearize_index disjoint [%1#1, %1#1, %3#1, %3#2, %3#3] by (%4, 1, 2, 6, 2) : index
    %6 = scf.parallel (%arg2) = (%1#0) to (%2) step (%c1_1) init (%5) -> index {
      %16 = affine.linearize_index [%arg1] by () : index
      scf.reduce(%16 : index) {
      ^bb0(%arg3: index, %arg4: index):
        %17 = arith.addi %arg3, %arg4 : index
        scf.reduce.return %17 : index
      }
    }
    %7 = ub.poison : index
    %c3_3 = arith.constant 3 : index
    %8 = arith.andi %7, %c3_3 : index
    %c1_4 = arith.constant 1 : index
    %9 = arith.addi %8, %c1_4 : index
    %10 = affine.linearize_index disjoint [%6, %c1_0, %0] by (3, %9, 8) : index
    %11 = ub.poison : index
    %c1_5 = arith.constant 1 : index
    %12 = arith.andi %1#1, %c1_5 : index
    %c3_6 = arith.constant 3 : index
    %c1_7 = arith.constant 1 : index
    %13 = arith.addi %c3_6, %c1_7 : index
    %14 = affine.linearize_index [%12, %11, %10] by (4, %13) : index
    %c0_8 = arith.constant 0 : index
    %15 = affine.linearize_index disjoint [%c0_8] by (2) : index
    return %14, %15, %1#0 : index, index, index
  }
  func.func @f1() -> i3 {
    %c1_i128 = arith.constant 1 : i128
    %0 = arith.trunci %c1_i128 : i128 to i64
    %1 = arith.trunci %0 overflow<nsw> : i64 to i33
    %2 = arith.trunci %1 : i33 to i3
    return %2 : i3
  }
  func.func @f2(%arg0: i1, %arg1: i1, %arg2: i64, %arg3: f128, %arg4: f128, %arg5: i1, %arg6: f128) -> (f128, i64, f128, f128) {
    %true = arith.constant true
    %0:2 = scf.if %true -> (i1, i1) {
      %c0_i64 = arith.constant 0 : i64
      %c4611686014132420607_i64 = arith.constant 4611686014132420607 : i64
      %c4611686022722355200_i64 = arith.constant 4611686022722355200 : i64
      %false_0 = arith.constant false
      %false_1 = arith.constant false
      %4:2 = scf.for %arg7 = %c0_i64 to %c4611686014132420607_i64 step %c4611686022722355200_i64 iter_args(%arg8 = %false_0, %arg9 = %false_1) -> (i1, i1)  : i64 {
        scf.yield %arg8, %arg8 : i1, i1
      }
      scf.yield %4#1, %arg0 : i1, i1
    } else {
      %true_0 = arith.constant true
      %4 = scf.if %true_0 -> (i1) {
        scf.yield %arg1 : i1
      } else {
        scf.yield %arg1 : i1
      }
      %false_1 = arith.constant false
      %5:3 = scf.if %true_0 -> (i64, i1, f128) {
        %c-1_i64 = arith.constant -1 : i64
        %cst_2 = arith.constant 0x3FFF0000000000000000000000000001 : f128
        scf.yield %c-1_i64, %4, %cst_2 : i64, i1, f128
      } else {
        scf.yield %arg2, %4, %arg3 : i64, i1, f128
      }
      scf.yield %4, %5#1 : i1, i1
    }
    %1:2 = scf.if %0#0 -> (f128, f128) {
      scf.yield %arg4, %arg3 : f128, f128
    } else {
      %cst_0 = arith.constant 2.500000e+00 : f128
      scf.yield %cst_0, %arg3 : f128, f128
    }
    %false = arith.constant false
    %2:2 = scf.if %false -> (i1, i1) {
      scf.yield %arg5, %arg1 : i1, i1
    } else {
      %c0_i64 = arith.constant 0 : i64
      %c1_i64_0 = arith.constant 1 : i64
      %c3_i64 = arith.constant 3 : i64
      %4 = arith.andi %c1_i64_0, %c3_i64 : i64
      %5 = arith.addi %c0_i64, %4 : i64
      %c2_i64 = arith.constant 2 : i64
      %true_1 = arith.constant true
      %true_2 = arith.constant true
      %6:3 = scf.for %arg7 = %c0_i64 to %5 step %c2_i64 iter_args(%arg8 = %0#0, %arg9 = %true_1, %arg10 = %true_2) -> (i1, i1, i1)  : i64 {
        %false_3 = arith.constant false
        scf.yield %0#0, %arg9, %false_3 : i1, i1, i1
      }
      scf.yield %6#2, %0#0 : i1, i1
    }
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f128
    %3:3 = scf.if %2#1 -> (i64, i64, f128) {
      scf.yield %c1_i64, %arg2, %cst : i64, i64, f128
    } else {
      %c4293853923051134645_i64 = arith.constant 4293853923051134645 : i64
      %c4293853923051134644_i64 = arith.constant 4293853923051134644 : i64
      scf.yield %c4293853923051134645_i64, %c4293853923051134644_i64, %arg6 : i64, i64, f128
    }
    return %1#1, %3#0, %1#0, %3#2 : f128, i64, f128, f128
  }
  func.func @f3(%arg0: vector<4xi16>) -> (vector<4xi16>, i16, i16, i16, i16, i16) {
    %0:4 = vector.to_elements %arg0 : vector<4xi16>
    %1 = vector.from_elements %0#1, %0#1, %0#1, %0#2 : vector<4xi16>
    %2 = vector.broadcast %1 : vector<4xi16> to vector<4xi16>
    %3 = vector.shape_cast %2 : vector<4xi16> to vector<4xi16>
    %4:4 = vector.to_elements %1 : vector<4xi16>
    return %3, %4#2, %0#0, %0#3, %4#0, %4#1 : vector<4xi16>, i16, i16, i16, i16, i16
  }
}
