module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: !fir.ref<!fir.array<5x5xf32>>, %arg3: !fir.ref<!fir.array<5x5xf32>>) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %0 = arith.index_cast %arg0 : i8 to index
    %1 = arith.index_cast %arg1 : i8 to index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.shape %c5, %c5 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %arg2(%3) dummy_scope %2 {uniq_name = "_QFfEv0"} : (!fir.ref<!fir.array<5x5xf32>>, !fir.shape<2>, !fir.dscope) -> !fir.ref<!fir.array<5x5xf32>>
    %5 = fir.shape %c5, %c5 : (index, index) -> !fir.shape<2>
    %6 = fir.declare %arg3(%5) dummy_scope %2 {uniq_name = "_QFfEv1"} : (!fir.ref<!fir.array<5x5xf32>>, !fir.shape<2>, !fir.dscope) -> !fir.ref<!fir.array<5x5xf32>>
    %7 = fir.allocmem !fir.array<5x5xf32>
    %8 = fir.shape %c5, %c5 : (index, index) -> !fir.shape<2>
    %9 = fir.declare %7(%8) {uniq_name = "_QFfEv2"} : (!fir.heap<!fir.array<5x5xf32>>, !fir.shape<2>) -> !fir.heap<!fir.array<5x5xf32>>
    %c4 = arith.constant 4 : index
    fir.do_loop %arg4 = %c0 to %c4 step %c1 {
      %c4_0 = arith.constant 4 : index
      fir.do_loop %arg5 = %c0 to %c4_0 step %c1 {
        %c3 = arith.constant 3 : index
        %13 = arith.muli %arg4, %c3 overflow<nsw> : index
        %14 = arith.index_cast %13 : index to i32
        %15 = arith.sitofp %14 : i32 to f32
        %c5_1 = arith.constant 5 : index
        %16 = arith.remsi %0, %c5_1 : index
        %c0_2 = arith.constant 0 : index
        %17 = arith.cmpi slt, %16, %c0_2 : index
        %18 = arith.addi %16, %c5_1 : index
        %19 = arith.select %17, %18, %16 : index
        %c1_3 = arith.constant 1 : index
        %20 = arith.addi %19, %c1_3 : index
        %c1_4 = arith.constant 1 : index
        %21 = arith.addi %arg5, %c1_4 : index
        %22 = fir.array_coor %6(%5) %20, %21 : (!fir.ref<!fir.array<5x5xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
        %23 = fir.load %22 : !fir.ref<f32>
        %24 = arith.subf %15, %23 : f32
        %25 = fir.coordinate_of %9, %arg4, %arg5 : (!fir.heap<!fir.array<5x5xf32>>, index, index) -> !fir.ref<f32>
        fir.store %24 to %25 : !fir.ref<f32>
      }
    }
    %10 = arith.minsi %1, %c5 : index
    %11 = arith.subi %10, %c1 : index
    fir.do_loop %arg4 = %c1 to %11 step %c1 {
      %c0_0 = arith.constant 0 : index
      fir.do_loop %arg5 = %c0 to %c0_0 step %c2 {
        %c-1 = arith.constant -1 : index
        %13 = arith.muli %arg4, %c-1 overflow<nsw> : index
        %c2_1 = arith.constant 2 : index
        %14 = arith.addi %13, %c2_1 : index
        %15 = arith.cmpi eq, %14, %c0 : index
        fir.if %15 {
          %16 = arith.index_cast %arg4 : index to i32
          %17 = arith.sitofp %16 : i32 to f32
          %c2_2 = arith.constant 2 : index
          %18 = arith.addi %arg5, %c2_2 : index
          %19 = fir.coordinate_of %6, %arg4, %18 : (!fir.ref<!fir.array<5x5xf32>>, index, index) -> !fir.ref<f32>
          %20 = fir.load %19 : !fir.ref<f32>
          %21 = arith.mulf %17, %20 : f32
          %c2_3 = arith.constant 2 : index
          %22 = arith.remsi %arg4, %c2_3 : index
          %c0_4 = arith.constant 0 : index
          %23 = arith.cmpi slt, %22, %c0_4 : index
          %24 = arith.addi %22, %c2_3 : index
          %25 = arith.select %23, %24, %22 : index
          %c1_5 = arith.constant 1 : index
          %26 = arith.addi %25, %c1_5 : index
          %c1_6 = arith.constant 1 : index
          %27 = arith.addi %arg5, %c1_6 : index
          %28 = fir.array_coor %4(%3) %26, %27 : (!fir.ref<!fir.array<5x5xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
          fir.store %21 to %28 : !fir.ref<f32>
        }
      }
    }
    %12 = fir.convert %9 : (!fir.heap<!fir.array<5x5xf32>>) -> !fir.heap<!fir.array<5x5xf32>>
    fir.freemem %12 : !fir.heap<!fir.array<5x5xf32>>
    return
  }
}
