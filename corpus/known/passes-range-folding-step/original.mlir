module {
  func.func @f0(%arg0: i33, %arg1: i64, %arg2: i64, %arg3: i64) -> (i64, i33, i64, i33) {
    %c8_i33 = arith.constant 8 : i33
    %c10_i33 = arith.constant 10 : i33
    %c2147483649_i33 = arith.constant 2147483649 : i33
    %false = arith.constant false
    %0:2 = scf.if %false -> (i33, i1) {
      %c1_i33_0 = arith.constant 1 : i33
      scf.yield %c1_i33_0, %false : i33, i1
    } else {
      %c2880138902329738544_i64 = arith.constant 2880138902329738544 : i64
      %c9_i64 = arith.constant 9 : i64
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %c8192_i33 = arith.constant 8192 : i33
      %4 = scf.for unsigned %arg4 = %c2880138902329738544_i64 to %c9_i64 step %c-9223372036854775808_i64 iter_args(%arg5 = %c8192_i33) -> (i33)  : i64 {
        scf.yield %arg5 : i33
      }
      %true = arith.constant true
      scf.yield %4, %true : i33, i1
    }
    %1 = scf.if %0#1 -> (i64) {
      scf.yield %arg1 : i64
    } else {
      %c12_i33 = arith.constant 12 : i33
      %c1073741824_i33 = arith.constant 1073741824 : i33
      %c1_i64 = arith.constant 1 : i64
      %4:3 = scf.if %0#1 -> (i64, i64, i64) {
        %6 = ub.poison : i64
        scf.yield %6, %arg1, %arg3 : i64, i64, i64
      } else {
        %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
        scf.yield %c1_i64, %c-9223372036854775808_i64, %arg1 : i64, i64, i64
      }
      %5:3 = scf.for unsigned %arg4 = %c12_i33 to %c8_i33 step %c1073741824_i33 iter_args(%arg5 = %arg2, %arg6 = %4#0, %arg7 = %c1_i64) -> (i64, i64, i64)  : i33 {
        scf.yield %arg5, %arg5, %arg5 : i64, i64, i64
      }
      scf.yield %5#2 : i64
    }
    %c17_i33 = arith.constant 17 : i33
    %c0_i33 = arith.constant 0 : i33
    %c-4294967295_i33 = arith.constant -4294967295 : i33
    %2 = scf.for unsigned %arg4 = %c17_i33 to %c0_i33 step %c-4294967295_i33 iter_args(%arg5 = %1) -> (i64)  : i33 {
      scf.yield %arg5 : i64
    }
    %c1_i33 = arith.constant 1 : i33
    %3:3 = scf.for unsigned %arg4 = %c8_i33 to %c10_i33 step %c2147483649_i33 iter_args(%arg5 = %1, %arg6 = %2, %arg7 = %c1_i33) -> (i64, i64, i33)  : i33 {
      %c3820871436_i33 = arith.constant 3820871436 : i33
      scf.yield %arg5, %arg5, %c3820871436_i33 : i64, i64, i33
    }
    return %3#1, %0#0, %3#0, %3#2 : i64, i33, i64, i33
  }
  func.func @f1(%arg0: f32) -> f32 {
    %c1_i16 = arith.constant 1 : i16
    %c7_i16 = arith.constant 7 : i16
    %c-32257_i16 = arith.constant -32257 : i16
    %0 = scf.for unsigned %arg1 = %c1_i16 to %c7_i16 step %c-32257_i16 iter_args(%arg2 = %arg0) -> (f32)  : i16 {
      scf.yield %arg2 : f32
    }
    return %0 : f32
  }
  func.func @f2(%arg0: i64, %arg1: i8) -> (i64, i8) {
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c1_i64 = arith.constant 1 : i64
    %c4611686018427387904_i64 = arith.constant 4611686018427387904 : i64
    %0 = scf.for %arg2 = %c9223372036854775807_i64 to %c1_i64 step %c4611686018427387904_i64 iter_args(%arg3 = %arg0) -> (i64)  : i64 {
      %5 = arith.muli %arg2, %arg0 overflow<nsw, nuw> : i64
      %6 = arith.subi %5, %arg3 overflow<nuw> : i64
      scf.yield %6 : i64
    }
    %c1_i8 = arith.constant 1 : i8
    %1 = arith.addi %arg1, %c1_i8 overflow<nuw> : i8
    %c2_i8 = arith.constant 2 : i8
    %c51_i8 = arith.constant 51 : i8
    %2 = scf.for %arg2 = %arg1 to %1 step %c2_i8 iter_args(%arg3 = %arg1) -> (i8)  : i8 {
      %5 = arith.addi %arg2, %c51_i8 overflow<nsw> : i8
      %6 = arith.subi %5, %arg3 overflow<nuw> : i8
      scf.yield %6 : i8
    }
    %3 = arith.addi %2, %c1_i8 : i8
    %4 = scf.for %arg2 = %2 to %3 step %c1_i8 iter_args(%arg3 = %arg1) -> (i8)  : i8 {
      %5 = arith.addi %arg2, %2 : i8
      %6 = arith.subi %5, %arg3 overflow<nuw> : i8
      scf.yield %6 : i8
    }
    return %0, %4 : i64, i8
  }
}
