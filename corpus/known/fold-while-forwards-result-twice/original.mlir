module {
  func.func @f0() -> index {
    %c4294967295 = arith.constant 4294967295 : index
    %c8 = arith.constant 8 : index
    %0 = index.divu %c4294967295, %c8
    %c1 = arith.constant 1 : index
    %1 = index.ceildivs %0, %c1
    %c3331640852122158416 = arith.constant 3331640852122158416 : index
    %2 = index.ceildivs %1, %c3331640852122158416
    return %2 : index
  }
  func.func @f1(%arg0: i16) -> (i16, index, i16) {
    %c2_i16 = arith.constant 2 : i16
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %c9, %c3 : index
    %1:4 = scf.while (%arg1 = %0, %arg2 = %arg0, %arg3 = %c2_i16) : (index, i16, i16) -> (index, i16, i16, i16) {
      %c4 = arith.constant 4 : index
      %2 = arith.cmpi ne, %arg1, %c4 : index
      %c31657_i16 = arith.constant 31657 : i16
      %c-1140_i16 = arith.constant -1140 : i16
      %3:3 = scf.if %2 -> (i16, i16, i16) {
        %4 = index.casts %arg1 : index to i16
        %5 = index.casts %4 : i16 to index
        %6 = index.casts %5 : index to i16
        %7 = ub.poison : i16
        %c3_0 = arith.constant 3 : index
        %8:2 = scf.while (%arg4 = %c3_0, %arg5 = %7) : (index, i16) -> (i16, index) {
          %c3_1 = arith.constant 3 : index
          %9 = arith.cmpi ult, %arg4, %c3_1 : index
          %10 = arith.andi %9, %2 : i1
          %11 = scf.if %10 -> (i16) {
            %c0_i16 = arith.constant 0 : i16
            %12 = arith.addi %arg5, %c0_i16 overflow<nsw> : i16
            %c3_i16 = arith.constant 3 : i16
            %c32767_i16 = arith.constant 32767 : i16
            %13 = scf.for %arg6 = %arg5 to %12 step %c3_i16 iter_args(%arg7 = %c32767_i16) -> (i16)  : i16 {
              %c0_i16_2 = arith.constant 0 : i16
              scf.yield %c0_i16_2 : i16
            }
            scf.yield %13 : i16
          } else {
            %c-32768_i16 = arith.constant -32768 : i16
            scf.yield %c-32768_i16 : i16
          }
          scf.condition(%10) %11, %arg4 : i16, index
        } do {
        ^bb0(%arg4: i16, %arg5: index):
          %c1 = arith.constant 1 : index
          %9 = arith.addi %arg5, %c1 : index
          scf.yield %9, %arg4 : index, i16
        }
        scf.yield %arg3, %6, %8#0 : i16, i16, i16
      } else {
        %c5_i16 = arith.constant 5 : i16
        scf.yield %arg3, %arg3, %c5_i16 : i16, i16, i16
      }
      scf.condition(%2) %arg1, %3#1, %3#1, %3#1 : index, i16, i16, i16
    } do {
    ^bb0(%arg1: index, %arg2: i16, %arg3: i16, %arg4: i16):
      %c1 = arith.constant 1 : index
      %2 = arith.addi %arg1, %c1 : index
      scf.yield %2, %arg2, %arg3 : index, i16, i16
    }
    return %1#1, %1#0, %1#3 : i16, index, i16
  }
}
