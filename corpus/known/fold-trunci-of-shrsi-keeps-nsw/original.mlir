module {
  func.func @f0(%arg0: i64, %arg1: i128, %arg2: index, %arg3: index, %arg4: index, %arg5: i32) -> (i32, i32, i32, i32, i32) {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shrsi %arg0, %c32_i64 : i64
    %1 = arith.trunci %0 overflow<nsw> : i64 to i33
    %2 = arith.trunci %1 overflow<nsw> : i33 to i32
    %3 = arith.trunci %arg1 overflow<nsw> : i128 to i32
    %c1 = arith.constant 1 : index
    %4 = arith.andi %arg2, %c1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %5 = arith.andi %arg4, %c3 : index
    %c-1 = arith.constant -1 : index
    %6 = fir.do_loop %arg6 = %5 to %c0 step %c-1 iter_args(%arg7 = %arg3) -> (index) {
      fir.result %arg7 : index
    }
    %c0_0 = arith.constant 0 : index
    %c3_1 = arith.constant 3 : index
    %c-2 = arith.constant -2 : index
    %7 = fir.do_loop %arg6 = %c3_1 to %c0_0 step %c-2 iter_args(%arg7 = %6) -> (index) {
      fir.result %arg2 : index
    }
    %c3_2 = arith.constant 3 : index
    %8 = arith.andi %7, %c3_2 : index
    %c-1_3 = arith.constant -1 : index
    %9 = fir.do_loop %arg6 = %8 to %4 step %c-1_3 iter_args(%arg7 = %3) -> (i32) {
      fir.result %3 : i32
    }
    %c4194305_i32 = arith.constant 4194305 : i32
    %10 = arith.shrsi %arg5, %c4194305_i32 : i32
    %c0_i64 = arith.constant 0 : i64
    %11 = arith.trunci %c0_i64 overflow<nsw, nuw> : i64 to i32
    return %2, %9, %10, %11, %3 : i32, i32, i32, i32, i32
  }
}
