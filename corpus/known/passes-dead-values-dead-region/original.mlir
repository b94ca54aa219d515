module {
  func.func @f0() -> (i16, i16, i16, i16, i16, i16, i16, i16, i16) {
    %c31487_i16 = arith.constant 31487 : i16
    %0:2 = call @f1(%c31487_i16) : (i16) -> (i16, i16)
    %c31488_i16 = arith.constant 31488 : i16
    %1:2 = call @f2(%c31488_i16) : (i16) -> (i16, i16)
    %c0_i16 = arith.constant 0 : i16
    %2:2 = call @f1(%c0_i16) : (i16) -> (i16, i16)
    %3:2 = call @f3() : () -> (i16, i16)
    %4 = call @f5() : () -> i16
    return %0#0, %1#0, %2#0, %3#0, %4, %0#1, %1#1, %2#1, %3#1 : i16, i16, i16, i16, i16, i16, i16, i16, i16
  }
  func.func private @f1(%arg0: i16) -> (i16, i16) {
    %c31_i16 = arith.constant 31 : i16
    %c0_i16 = arith.constant 0 : i16
    %c-20037_i16 = arith.constant -20037 : i16
    %0 = arith.addi %c0_i16, %c-20037_i16 overflow<nuw> : i16
    %1 = arith.addi %0, %c0_i16 overflow<nsw, nuw> : i16
    %c0_i16_0 = arith.constant 0 : i16
    %2 = arith.addi %1, %c0_i16_0 overflow<nsw> : i16
    return %c31_i16, %2 : i16, i16
  }
  func.func private @f2(%arg0: i16) -> (i16, i16) {
    %c31_i16 = arith.constant 31 : i16
    %c0_i16 = arith.constant 0 : i16
    %c-20037_i16 = arith.constant -20037 : i16
    %0 = arith.addi %c0_i16, %c-20037_i16 overflow<nuw> : i16
    %1 = arith.addi %0, %c0_i16 overflow<nsw, nuw> : i16
    %c0_i16_0 = arith.constant 0 : i16
    %2 = arith.addi %1, %c0_i16_0 overflow<nsw> : i16
    return %c31_i16, %2 : i16, i16
  }
  func.func private @f3() -> (i16, i16) {
    %c1_i16 = arith.constant 1 : i16
    %c1_i16_0 = arith.constant 1 : i16
    %c1_i16_1 = arith.constant 1 : i16
    %0 = arith.addi %c1_i16_0, %c1_i16_1 overflow<nuw> : i16
    %1 = arith.addi %c1_i16, %0 : i16
    %c-14046_i16 = arith.constant -14046 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %2 = arith.addi %c-14046_i16, %c32767_i16 overflow<nsw> : i16
    return %1, %2 : i16, i16
  }
  func.func private @f4() -> i16 {
    %c0_i16 = arith.constant 0 : i16
    %c4096_i16 = arith.constant 4096 : i16
    %0 = arith.addi %c0_i16, %c4096_i16 overflow<nuw> : i16
    %c4096_i16_0 = arith.constant 4096 : i16
    %c4095_i16 = arith.constant 4095 : i16
    %1 = arith.addi %c4095_i16, %c4096_i16_0 : i16
    %2 = arith.addi %0, %1 : i16
    return %2 : i16
  }
  func.func private @f5() -> i16 {
    %c0_i16 = arith.constant 0 : i16
    %c4096_i16 = arith.constant 4096 : i16
    %0 = arith.addi %c0_i16, %c4096_i16 overflow<nuw> : i16
    %c4096_i16_0 = arith.constant 4096 : i16
    %c4095_i16 = arith.constant 4095 : i16
    %1 = arith.addi %c4095_i16, %c4096_i16_0 : i16
    %2 = arith.addi %0, %1 : i16
    return %2 : i16
  }
  func.func @f6(%arg0: i1, %arg1: index, %arg2: i16, %arg3: index, %arg4: i33, %arg5: index) -> (index, index) {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0:2 = scf.if %arg0 -> (index, index) {
      scf.yield %arg1, %arg1 : index, index
    } else {
      %c-2 = arith.constant -2 : index
      %c2 = arith.constant 2 : index
      %c2_0 = arith.constant 2 : index
      %true = arith.constant true
      %1 = scf.for %arg6 = %c-2 to %c2 step %c2_0 iter_args(%arg7 = %true) -> (i1) {
        %false = arith.constant false
        scf.yield %false : i1
      }
      %2:3 = func.call @f10(%arg0, %1, %arg2, %arg3, %arg4, %arg4, %arg0) : (i1, i1, i16, index, i33, i33, i1) -> (i1, i1, i1)
      %c4 = arith.constant 4 : index
      %c4648872760473940441 = arith.constant 4648872760473940441 : index
      %3:3 = func.call @f7(%2#0, %arg5, %c4, %c4648872760473940441) : (i1, index, index, index) -> (index, index, index)
      scf.yield %3#0, %3#2 : index, index
    }
    return %0#1, %0#0 : index, index
  }
  func.func private @f7(%arg0: i1, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c-9223372036854775807_0 = arith.constant -9223372036854775807 : index
    %0:3 = scf.if %arg0 -> (index, index, index) {
      %c0 = arith.constant 0 : index
      %true = arith.constant true
      %1:2 = scf.if %true -> (index, index) {
        scf.yield %arg2, %arg3 : index, index
      } else {
        scf.yield %arg1, %arg1 : index, index
      }
      %c3 = arith.constant 3 : index
      %2 = arith.andi %1#0, %c3 : index
      %c1 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %c0_2 = arith.constant 0 : index
      %c3_3 = arith.constant 3 : index
      %c0_4 = arith.constant 0 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %3:2 = scf.parallel (%arg4, %arg5) = (%c0, %c1_1) to (%2, %c0_2) step (%c1, %c3_3) init (%c0_4, %c-9223372036854775808) -> (index, index) {
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        scf.reduce(%c9223372036854775807, %1#0 : index, index) {
        ^bb0(%arg6: index, %arg7: index):
          %4 = arith.maxsi %arg6, %arg7 : index
          scf.reduce.return %4 : index
        }, {
        ^bb0(%arg6: index, %arg7: index):
          %4 = arith.muli %arg6, %arg7 : index
          scf.reduce.return %4 : index
        }
      }
      scf.yield %3#0, %3#0, %1#0 : index, index, index
    } else {
      scf.yield %arg3, %arg1, %arg3 : index, index, index
    }
    return %0#2, %0#0, %0#1 : index, index, index
  }
  func.func private @f8(%arg0: i1, %arg1: index, %arg2: index, %arg3: index) -> (index, index, index) {
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c-9223372036854775807_0 = arith.constant -9223372036854775807 : index
    %0:3 = scf.if %arg0 -> (index, index, index) {
      %c0 = arith.constant 0 : index
      %true = arith.constant true
      %1:2 = scf.if %true -> (index, index) {
        scf.yield %arg2, %arg3 : index, index
      } else {
        scf.yield %arg1, %arg1 : index, index
      }
      %c3 = arith.constant 3 : index
      %2 = arith.andi %1#0, %c3 : index
      %c1 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %c0_2 = arith.constant 0 : index
      %c3_3 = arith.constant 3 : index
      %c0_4 = arith.constant 0 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %3:2 = scf.parallel (%arg4, %arg5) = (%c0, %c1_1) to (%2, %c0_2) step (%c1, %c3_3) init (%c0_4, %c-9223372036854775808) -> (index, index) {
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        scf.reduce(%c9223372036854775807, %1#0 : index, index) {
        ^bb0(%arg6: index, %arg7: index):
          %4 = arith.maxsi %arg6, %arg7 : index
          scf.reduce.return %4 : index
        }, {
        ^bb0(%arg6: index, %arg7: index):
          %4 = arith.muli %arg6, %arg7 : index
          scf.reduce.return %4 : index
        }
      }
      scf.yield %3#0, %3#0, %1#0 : index, index, index
    } else {
      scf.yield %arg3, %arg1, %arg3 : index, index, index
    }
    return %0#2, %0#0, %0#1 : index, index, index
  }
  func.func private @f9(%arg0: i1, %arg1: i1, %arg2: i16, %arg3: index, %arg4: i33, %arg5: i33, %arg6: i1) -> (i1, i1, i1) {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0:3 = scf.if %arg0 -> (i1, i1, i1) {
      %true_1 = arith.constant true
      %c3_i16 = arith.constant 3 : i16
      %1 = arith.andi %arg2, %c3_i16 : i16
      %2 = arith.addi %arg2, %1 : i16
      %c2_i16 = arith.constant 2 : i16
      %c-2_i33 = arith.constant -2 : i33
      %c-3_i33 = arith.constant -3 : i33
      %c3_i33 = arith.constant 3 : i33
      %c5_i33 = arith.constant 5 : i33
      %3:3 = scf.for %arg7 = %c-2_i33 to %c-3_i33 step %c3_i33 iter_args(%arg8 = %arg3, %arg9 = %arg4, %arg10 = %c5_i33) -> (index, i33, i33)  : i33 {
        %c8 = arith.constant 8 : index
        %c-4117095939_i33 = arith.constant -4117095939 : i33
        scf.yield %c8, %arg7, %c-4117095939_i33 : index, i33, i33
      }
      %false = arith.constant false
      %4:3 = scf.for %arg7 = %arg2 to %2 step %c2_i16 iter_args(%arg8 = %3#1, %arg9 = %arg1, %arg10 = %false) -> (i33, i1, i1)  : i16 {
        scf.yield %arg5, %arg9, %arg9 : i33, i1, i1
      }
      scf.yield %true_1, %4#2, %4#1 : i1, i1, i1
    } else {
      scf.yield %arg0, %arg0, %arg6 : i1, i1, i1
    }
    return %0#2, %0#0, %0#1 : i1, i1, i1
  }
  func.func private @f10(%arg0: i1, %arg1: i1, %arg2: i16, %arg3: index, %arg4: i33, %arg5: i33, %arg6: i1) -> (i1, i1, i1) {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0:3 = scf.if %arg0 -> (i1, i1, i1) {
      %true_1 = arith.constant true
      %c3_i16 = arith.constant 3 : i16
      %1 = arith.andi %arg2, %c3_i16 : i16
      %2 = arith.addi %arg2, %1 : i16
      %c2_i16 = arith.constant 2 : i16
      %c-2_i33 = arith.constant -2 : i33
      %c-3_i33 = arith.constant -3 : i33
      %c3_i33 = arith.constant 3 : i33
      %c5_i33 = arith.constant 5 : i33
      %3:3 = scf.for %arg7 = %c-2_i33 to %c-3_i33 step %c3_i33 iter_args(%arg8 = %arg3, %arg9 = %arg4, %arg10 = %c5_i33) -> (index, i33, i33)  : i33 {
        %c8 = arith.constant 8 : index
        %c-4117095939_i33 = arith.constant -4117095939 : i33
        scf.yield %c8, %arg7, %c-4117095939_i33 : index, i33, i33
      }
      %false = arith.constant false
      %4:3 = scf.for %arg7 = %arg2 to %2 step %c2_i16 iter_args(%arg8 = %3#1, %arg9 = %arg1, %arg10 = %false) -> (i33, i1, i1)  : i16 {
        scf.yield %arg5, %arg9, %arg9 : i33, i1, i1
      }
      scf.yield %true_1, %4#2, %4#1 : i1, i1, i1
    } else {
      scf.yield %arg0, %arg0, %arg6 : i1, i1, i1
    }
    return %0#2, %0#0, %0#1 : i1, i1, i1
  }
}
