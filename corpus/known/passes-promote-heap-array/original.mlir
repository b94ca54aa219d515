module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: index, %arg1: !fir.ref<!fir.array<6xi64>> {llvm.noalias, llvm.nocapture}, %arg2: !fir.ref<!fir.array<8xi64>> {llvm.noalias, llvm.nocapture}, %arg3: !fir.ref<!fir.array<7xi64>> {llvm.noalias, llvm.nocapture}, %arg4: i64) -> i64 {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c8 = arith.constant 8 : index
    %c6 = arith.constant 6 : index
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = fir.shape %c6 : (index) -> !fir.shape<1>
    %3 = fir.shape %c8 : (index) -> !fir.shape<1>
    %4 = fir.shape %c7 : (index) -> !fir.shape<1>
    %5 = fir.allocmem !fir.array<6xi64>
    %6 = fir.shape %c6 : (index) -> !fir.shape<1>
    %c5 = arith.constant 5 : index
    fir.do_loop %arg5 = %c5 to %c0 step %c-1 {
      %12 = arith.index_cast %arg5 : index to i64
      %c1_1 = arith.constant 1 : index
      %13 = arith.addi %arg5, %c1_1 : index
      %14 = fir.array_coor %5(%6) %13 : (!fir.heap<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      fir.store %12 to %14 : !fir.ref<i64>
    }
    %c5_0 = arith.constant 5 : index
    fir.do_loop %arg5 = %c0 to %c5_0 step %c1 {
      %c5_1 = arith.constant 5 : index
      fir.do_loop %arg6 = %arg5 to %c5_1 step %c3 {
        %c-2 = arith.constant -2 : index
        %12 = arith.addi %arg6, %c-2 : index
        %13 = arith.cmpi sge, %12, %c0 : index
        fir.if %13 {
          %14 = arith.minsi %arg4, %arg4 : i64
          %15 = fir.array_coor %5(%6) %c3 : (!fir.heap<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
          fir.store %14 to %15 : !fir.ref<i64>
          %16 = arith.maxsi %arg6, %arg6 : index
          %17 = arith.index_cast %16 : index to i64
          %c2_3 = arith.constant 2 : index
          %c0_4 = arith.constant 0 : index
          %c-1_5 = arith.constant -1 : index
          %18 = arith.cmpi slt, %arg6, %c0_4 : index
          %19 = arith.subi %c-1_5, %arg6 : index
          %20 = arith.select %18, %19, %arg6 : index
          %21 = arith.divsi %20, %c2_3 : index
          %22 = arith.subi %c-1_5, %21 : index
          %23 = arith.select %18, %22, %21 : index
          %c1_6 = arith.constant 1 : index
          %24 = arith.addi %23, %c1_6 : index
          %25 = fir.array_coor %arg1(%2) %24 : (!fir.ref<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
          %26 = fir.load %25 : !fir.ref<i64>
          %27 = arith.muli %17, %26 : i64
          %c2_7 = arith.constant 2 : index
          %c0_8 = arith.constant 0 : index
          %c-1_9 = arith.constant -1 : index
          %28 = arith.cmpi slt, %arg6, %c0_8 : index
          %29 = arith.subi %c-1_9, %arg6 : index
          %30 = arith.select %28, %29, %arg6 : index
          %31 = arith.divsi %30, %c2_7 : index
          %32 = arith.subi %c-1_9, %31 : index
          %33 = arith.select %28, %32, %31 : index
          %c1_10 = arith.constant 1 : index
          %34 = arith.addi %33, %c1_10 : index
          %35 = fir.array_coor %arg1(%2) %34 : (!fir.ref<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
          fir.store %27 to %35 : !fir.ref<i64>
        }
      }
      %c1_2 = arith.constant 1 : index
      fir.do_loop %arg6 = %c1 to %c1_2 step %c3 {
        %c5_3 = arith.constant 5 : index
        fir.do_loop %arg7 = %c0 to %c5_3 step %c1 {
          %c2_4 = arith.constant 2 : index
          %12 = arith.remsi %arg5, %c2_4 : index
          %c0_5 = arith.constant 0 : index
          %13 = arith.cmpi slt, %12, %c0_5 : index
          %14 = arith.addi %12, %c2_4 : index
          %15 = arith.select %13, %14, %12 : index
          %16 = arith.index_cast %15 : index to i64
          %17 = arith.addi %arg6, %1 : index
          %c2_6 = arith.constant 2 : index
          %18 = arith.addi %17, %c2_6 : index
          %19 = fir.array_coor %arg2(%3) %18 : (!fir.ref<!fir.array<8xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
          %20 = fir.load %19 : !fir.ref<i64>
          %21 = arith.subi %16, %20 : i64
          %22 = arith.addi %arg6, %1 : index
          %c2_7 = arith.constant 2 : index
          %23 = arith.addi %22, %c2_7 : index
          %24 = fir.array_coor %arg2(%3) %23 : (!fir.ref<!fir.array<8xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
          fir.store %21 to %24 : !fir.ref<i64>
        }
      }
    }
    %7 = arith.maxsi %c4, %c2 : index
    %8 = arith.index_cast %7 : index to i64
    %9 = fir.array_coor %arg3(%4) %c1 : (!fir.ref<!fir.array<7xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    %10 = fir.load %9 : !fir.ref<i64>
    %11 = arith.xori %8, %10 : i64
    fir.freemem %5 : !fir.heap<!fir.array<6xi64>>
    return %11 : i64
  }
}
