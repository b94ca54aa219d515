module {
  func.func @f0(%arg0: i16) -> (i16, i16, i16, i1) {
    %0 = fir.alloca !fir.char<1,7>
    %c1_i8 = arith.constant 1 : i8
    %1 = fir.emboxchar %0, %c1_i8 : (!fir.ref<!fir.char<1,7>>, i8) -> !fir.boxchar<1>
    %2 = fir.boxchar_len %1 : (!fir.boxchar<1>) -> i16
    %c65_i16 = arith.constant 65 : i16
    %sum, %overflow = arith.addui_extended %c65_i16, %arg0 : i16, i1
    %3 = fir.alloca !fir.char<1,7>
    %c7_i16 = arith.constant 7 : i16
    %4 = arith.andi %2, %c7_i16 : i16
    %5 = fir.emboxchar %3, %4 : (!fir.ref<!fir.char<1,7>>, i16) -> !fir.boxchar<1>
    %6 = fir.boxchar_len %5 : (!fir.boxchar<1>) -> i16
    return %2, %sum, %6, %overflow : i16, i16, i16, i1
  }
  func.func @f1(%arg0: i32, %arg1: i1, %arg2: index, %arg3: index, %arg4: i1, %arg5: index, %arg6: i32) -> (i32, index, index, index, index) {
    %0 = fir.alloca i32
    fir.store %arg0 to %0 : !fir.ref<i32>
    %1 = fir.load %0 : !fir.ref<i32>
    %2 = fir.alloca i1
    fir.store %arg1 to %2 : !fir.ref<i1>
    %false = arith.constant false
    fir.if %false {
      fir.store %arg1 to %2 : !fir.ref<i1>
    }
    %3 = fir.load %2 : !fir.ref<i1>
    %c-3 = arith.constant -3 : index
    %4:2 = fir.if %3 -> (index, index) {
      fir.result %arg2, %arg3 : index, index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %15:2 = fir.if %arg4 -> (index, index) {
        %16 = fir.convert %arg6 : (i32) -> index
        %17 = fir.convert %16 : (index) -> index
        %18 = fir.convert %17 : (index) -> index
        fir.result %18, %18 : index, index
      } else {
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        fir.result %c-9223372036854775807, %arg5 : index, index
      }
      fir.result %15#1, %15#1 : index, index
    }
    %5 = fir.convert %4#0 : (index) -> ui8
    %6 = fir.convert %5 : (ui8) -> index
    %c0 = arith.constant 0 : index
    %7:2 = fir.if %3 -> (i32, index) {
      fir.result %1, %arg5 : i32, index
    } else {
      fir.result %1, %arg5 : i32, index
    }
    %8 = fir.convert %7#1 : (index) -> index
    %9 = fir.convert %8 : (index) -> index
    %10 = fir.convert %9 : (index) -> index
    %c3 = arith.constant 3 : index
    %11 = arith.andi %10, %c3 : index
    %c-2 = arith.constant -2 : index
    %12:2 = fir.do_loop %arg7 = %11 to %c0 step %c-2 iter_args(%arg8 = %4#0, %arg9 = %6) -> (index, index) {
      %c437669248920329284 = arith.constant 437669248920329284 : index
      %c36028797018963969 = arith.constant 36028797018963969 : index
      fir.result %c437669248920329284, %c36028797018963969 : index, index
    }
    %13 = fir.convert %1 : (i32) -> ui8
    %14 = fir.convert %13 : (ui8) -> index
    return %1, %12#1, %14, %4#1, %12#0 : i32, index, index, index, index
  }
  func.func @f2() -> (i3, i3) {
    %c3_i3 = arith.constant 3 : i3
    %c-1_i3 = arith.constant -1 : i3
    %0 = arith.minui %c3_i3, %c-1_i3 : i3
    %1 = fir.convert %0 : (i3) -> i16
    %2 = fir.convert %1 : (i16) -> i3
    %c1_i3 = arith.constant 1 : i3
    %c-4_i3 = arith.constant -4 : i3
    %3 = arith.maxui %c-4_i3, %c-4_i3 : i3
    %4 = arith.addi %2, %3 : i3
    %5 = math.ipowi %4, %c1_i3 : i3
    %c3_i3_0 = arith.constant 3 : i3
    %6 = math.ipowi %c3_i3_0, %5 : i3
    return %2, %6 : i3, i3
  }
}
