module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: !fir.ref<!fir.array<5xf32>>, %arg3: !fir.ref<!fir.array<6xf32>>, %arg4: f32) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg1, %c7 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %arg2(%3) dummy_scope %2 {uniq_name = "_QFfEv0"} : (!fir.ref<!fir.array<5xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<5xf32>>
    %5 = fir.shape %c6 : (index) -> !fir.shape<1>
    %6 = fir.declare %arg3(%5) dummy_scope %2 {uniq_name = "_QFfEv1"} : (!fir.ref<!fir.array<6xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<6xf32>>
    %7 = arith.subi %1, %c1 : index
    fir.do_loop %arg5 = %c1 to %7 step %c2 {
      %c-1_0 = arith.constant -1 : index
      %8 = arith.muli %arg5, %c-1_0 overflow<nsw> : index
      %c1_1 = arith.constant 1 : index
      %9 = arith.addi %8, %c1_1 : index
      %10 = arith.cmpi eq, %9, %c0 : index
      fir.if %10 {
        %c4 = arith.constant 4 : index
        %11 = fir.do_loop %arg6 = %c4 to %c0 step %c-1 iter_args(%arg7 = %arg4) -> (f32) {
          %18 = arith.addi %arg6, %1 : index
          %19 = arith.maxsi %18, %arg5 : index
          %20 = arith.index_cast %19 : index to i32
          %21 = arith.sitofp %20 : i32 to f32
          %22 = arith.mulf %arg7, %21 : f32
          fir.result %22 : f32
        }
        %c2_2 = arith.constant 2 : index
        %12 = arith.remsi %arg5, %c2_2 : index
        %c0_3 = arith.constant 0 : index
        %13 = arith.cmpi slt, %12, %c0_3 : index
        %14 = arith.addi %12, %c2_2 : index
        %15 = arith.select %13, %14, %12 : index
        %c1_4 = arith.constant 1 : index
        %16 = arith.addi %15, %c1_4 : index
        %17 = fir.array_coor %6(%5) %16 : (!fir.ref<!fir.array<6xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
        fir.store %11 to %17 : !fir.ref<f32>
      }
    }
    return
  }
}
