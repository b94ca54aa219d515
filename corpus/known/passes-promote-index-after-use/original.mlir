module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: index, %arg1: index, %arg2: !fir.ref<!fir.array<10xi64>>, %arg3: !fir.ref<!fir.array<9xi64>>) {
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c-2 = arith.constant -2 : index
    %c9 = arith.constant 9 : index
    %c10 = arith.constant 10 : index
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg1, %c7 : index
    %1 = fir.shape %c10 : (index) -> !fir.shape<1>
    %2 = fir.shape %c9 : (index) -> !fir.shape<1>
    %c5 = arith.constant 5 : index
    fir.do_loop %arg4 = %c-2 to %c5 step %c1 {
      %c36028797018963967_i64 = arith.constant 36028797018963967 : i64
      %c7_1 = arith.constant 7 : index
      %3 = fir.do_loop %arg5 = %c7_1 to %c0 step %c-1 iter_args(%arg6 = %c36028797018963967_i64) -> (i64) {
        %6 = arith.minsi %c2, %arg5 : index
        %7 = arith.index_cast %6 : index to i64
        %8 = arith.muli %7, %arg6 : i64
        %c3_2 = arith.constant 3 : index
        %9 = arith.remsi %arg4, %c3_2 : index
        %c0_3 = arith.constant 0 : index
        %10 = arith.cmpi slt, %9, %c0_3 : index
        %11 = arith.addi %9, %c3_2 : index
        %12 = arith.select %10, %11, %9 : index
        %13 = arith.maxsi %12, %arg5 : index
        %14 = arith.index_cast %13 : index to i64
        %15 = arith.xori %8, %14 : i64
        %16 = arith.xori %arg6, %15 : i64
        fir.result %16 : i64
      }
      %c3 = arith.constant 3 : index
      %4 = arith.addi %arg4, %c3 : index
      %5 = fir.array_coor %arg3(%2) %4 : (!fir.ref<!fir.array<9xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      fir.store %3 to %5 : !fir.ref<i64>
    }
    %c5_0 = arith.constant 5 : index
    fir.do_loop %arg4 = %c5_0 to %c-2 step %c-1 {
      %3 = arith.addi %arg4, %0 : index
      %4 = arith.index_cast %3 : index to i64
      %5 = fir.array_coor %arg2(%1) %c1 : (!fir.ref<!fir.array<10xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      %6 = fir.load %5 : !fir.ref<i64>
      %7 = arith.subi %4, %6 : i64
      %8 = fir.array_coor %arg2(%1) %c1 : (!fir.ref<!fir.array<10xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      fir.store %7 to %8 : !fir.ref<i64>
      %c1_1 = arith.constant 1 : index
      %9 = arith.addi %0, %c1_1 : index
      %10 = fir.array_coor %arg2(%1) %9 : (!fir.ref<!fir.array<10xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      %11 = fir.load %10 : !fir.ref<i64>
      %c3 = arith.constant 3 : index
      %12 = arith.addi %arg4, %c3 : index
      %13 = fir.array_coor %arg3(%2) %12 : (!fir.ref<!fir.array<9xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      fir.store %11 to %13 : !fir.ref<i64>
    }
    return
  }
}
