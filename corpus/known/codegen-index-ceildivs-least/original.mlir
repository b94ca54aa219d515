module {
  func.func @f0(%arg0: i1, %arg1: index, %arg2: i1, %arg3: i1, %arg4: index, %arg5: index) -> (index, index, i1, i1, index, index, index, index, index) {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0:3 = scf.index_switch %c0 -> i1, i1, index 
    case 3 {
      scf.yield %arg2, %arg0, %arg1 : i1, i1, index
    }
    case 2 {
      %c5 = arith.constant 5 : index
      scf.yield %arg3, %arg3, %c5 : i1, i1, index
    }
    default {
      scf.yield %arg0, %arg0, %arg1 : i1, i1, index
    }
    %c2 = arith.constant 2 : index
    %1:4 = scf.while (%arg6 = %c2, %arg7 = %arg0, %arg8 = %c-1, %arg9 = %0#1) : (index, i1, index, i1) -> (i1, index, index, i1) {
      %c4 = arith.constant 4 : index
      %8 = arith.cmpi ne, %arg6, %c4 : index
      %9 = arith.andi %8, %arg0 : i1
      %false = arith.constant false
      %10:2 = scf.if %false -> (index, index) {
        %c-9223372036854775808_2 = arith.constant -9223372036854775808 : index
        scf.yield %c-9223372036854775808_2, %0#2 : index, index
      } else {
        scf.yield %arg8, %arg1 : index, index
      }
      scf.condition(%9) %9, %arg6, %10#0, %arg9 : i1, index, index, i1
    } do {
    ^bb0(%arg6: i1, %arg7: index, %arg8: index, %arg9: i1):
      %c3_2 = arith.constant 3 : index
      %8 = arith.cmpi ult, %arg7, %c3_2 : index
      %c1_3 = arith.constant 1 : index
      %9 = arith.addi %arg7, %c1_3 : index
      scf.yield %9, %arg2, %arg1, %0#1 : index, i1, index, i1
    }
    %c1 = arith.constant 1 : index
    %2:3 = scf.if %1#0 -> (index, index, index) {
      scf.yield %1#1, %1#1, %1#1 : index, index, index
    } else {
      scf.yield %arg1, %arg1, %arg4 : index, index, index
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %3 = index.ceildivs %2#0, %c-9223372036854775808
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %4 = index.ceildivu %1#1, %c-9223372036854775808_1
    %5:2 = scf.if %1#0 -> (index, index) {
      %c144115188075855873 = arith.constant 144115188075855873 : index
      scf.yield %c144115188075855873, %0#2 : index, index
    } else {
      %c8 = arith.constant 8 : index
      %8 = index.ceildivs %arg4, %c8
      scf.yield %8, %8 : index, index
    }
    %c3 = arith.constant 3 : index
    %6 = arith.andi %5#1, %c3 : index
    %7:3 = scf.while (%arg6 = %6, %arg7 = %arg5, %arg8 = %2#1, %arg9 = %4) : (index, index, index, index) -> (index, index, index) {
      %c4 = arith.constant 4 : index
      %8 = arith.cmpi ne, %arg6, %c4 : index
      %c-1_2 = arith.constant -1 : index
      %9 = index.ceildivu %2#1, %c-1_2
      %c4294967296 = arith.constant 4294967296 : index
      %10 = index.ceildivs %9, %c4294967296
      scf.condition(%8) %arg6, %10, %10 : index, index, index
    } do {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      %c4 = arith.constant 4 : index
      %8 = arith.cmpi slt, %arg6, %c4 : index
      %c1_2 = arith.constant 1 : index
      %c1_3 = arith.constant 1 : index
      %9 = arith.addi %arg6, %c1_3 : index
      scf.yield %9, %c1_2, %arg8, %3 : index, index, index, index
    }
    return %3, %7#2, %0#0, %1#3, %2#1, %2#2, %5#0, %7#0, %7#1 : index, index, i1, i1, index, index, index, index, index
  }
}
