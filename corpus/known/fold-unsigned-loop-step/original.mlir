module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: i16, %arg3: i3, %arg4: i3, %arg5: i1) -> (i3, i1, i3, i3, i3, i16, i3, i32, i3) {
    %false = arith.constant false
    %c2_i32 = arith.constant 2 : i32
    %c40_i16 = arith.constant 40 : i16
    %c9_i16 = arith.constant 9 : i16
    %c1_i3 = arith.constant 1 : i3
    %c15_i32 = arith.constant 15 : i32
    %c11_i32 = arith.constant 11 : i32
    %c11908_i16 = arith.constant 11908 : i16
    %c-3_i3 = arith.constant -3 : i3
    %c3_i16 = arith.constant 3 : i16
    %c536870913_i32 = arith.constant 536870913 : i32
    %c-1_i3 = arith.constant -1 : i3
    %c3_i3 = arith.constant 3 : i3
    %c-4_i32 = arith.constant -4 : i32
    %c3_i32 = arith.constant 3 : i32
    %c12_i32 = arith.constant 12 : i32
    %c-4_i3 = arith.constant -4 : i3
    %c0_i3 = arith.constant 0 : i3
    %c2_i3 = arith.constant 2 : i3
    %c-32767_i16 = arith.constant -32767 : i16
    %c32766_i16 = arith.constant 32766 : i16
    %c7_i16 = arith.constant 7 : i16
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c8_i32 = arith.constant 8 : i32
    %c11_i16 = arith.constant 11 : i16
    %c17862_i16 = arith.constant 17862 : i16
    %c-17863_i16 = arith.constant -17863 : i16
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.select %arg0, %c6_i32, %c0_i32 : i32
    %1 = arith.select %arg1, %c2_i3, %c0_i3 : i3
    %2:3 = scf.for unsigned %arg6 = %c7_i16 to %c32766_i16 step %c-32767_i16 iter_args(%arg7 = %1, %arg8 = %1, %arg9 = %false) -> (i3, i3, i1)  : i16 {
      %9 = scf.for unsigned %arg10 = %c12_i32 to %c3_i32 step %c-4_i32 iter_args(%arg11 = %c-4_i3) -> (i3)  : i32 {
        %10 = arith.minsi %arg3, %c2_i3 : i3
        %11 = arith.maxsi %10, %c0_i3 : i3
        scf.yield %11 : i3
      }
      scf.yield %c-4_i3, %9, %false : i3, i3, i1
    }
    %3:2 = scf.for unsigned %arg6 = %c8_i32 to %c-2147483648_i32 step %c2147483647_i32 iter_args(%arg7 = %2#0, %arg8 = %2#0) -> (i3, i3)  : i32 {
      %9 = arith.maxsi %arg4, %c0_i3 : i3
      scf.yield %9, %c-1_i3 : i3, i3
    }
    %4 = arith.select %arg0, %c3_i3, %c-3_i3 : i3
    %5:3 = scf.for unsigned %arg6 = %c11_i32 to %c15_i32 step %c-2147483648_i32 iter_args(%arg7 = %4, %arg8 = %c-1_i3, %arg9 = %c3_i3) -> (i3, i3, i3)  : i32 {
      %9 = arith.select %arg5, %c1_i3, %c-3_i3 : i3
      scf.yield %c-3_i3, %9, %c-3_i3 : i3, i3, i3
    }
    %6:2 = scf.for unsigned %arg6 = %c3_i16 to %c11908_i16 step %c-32767_i16 iter_args(%arg7 = %5#0, %arg8 = %5#0) -> (i3, i3)  : i16 {
      %9 = arith.select %arg0, %c-4_i3, %c0_i3 : i3
      %10:3 = scf.for unsigned %arg9 = %c9_i16 to %c40_i16 step %c-32767_i16 iter_args(%arg10 = %9, %arg11 = %9, %arg12 = %c-1_i3) -> (i3, i3, i3)  : i16 {
        scf.yield %c0_i3, %arg10, %c-1_i3 : i3, i3, i3
      }
      scf.yield %10#1, %c-3_i3 : i3, i3
    }
    %7:3 = scf.for unsigned %arg6 = %c12_i32 to %c-2147483648_i32 step %c536870913_i32 iter_args(%arg7 = %c3_i16, %arg8 = %c0_i3, %arg9 = %6#1) -> (i16, i3, i3)  : i32 {
      scf.yield %c3_i16, %c0_i3, %c0_i3 : i16, i3, i3
    }
    %8:3 = scf.for unsigned %arg6 = %c11_i16 to %c17862_i16 step %c-17863_i16 iter_args(%arg7 = %0, %arg8 = %3#0, %arg9 = %7#2) -> (i32, i3, i3)  : i16 {
      %9 = arith.select %arg1, %c2_i32, %c3_i32 : i32
      scf.yield %9, %arg8, %arg8 : i32, i3, i3
    }
    return %8#2, %false, %5#1, %5#2, %6#0, %c3_i16, %c0_i3, %8#0, %8#1 : i3, i1, i3, i3, i3, i16, i3, i32, i3
  }
}
