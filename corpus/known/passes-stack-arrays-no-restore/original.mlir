module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: i8, %arg1: !fir.ref<!fir.array<5xi32>>, %arg2: !fir.ref<!fir.array<5xi32>>, %arg3: i32, %arg4: i1) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %0 = arith.index_cast %arg0 : i8 to index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.shape %c5 : (index) -> !fir.shape<1>
    %3 = fir.declare %arg1(%2) dummy_scope %1 {uniq_name = "_QFfEv0"} : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<5xi32>>
    %4 = fir.shape %c5 : (index) -> !fir.shape<1>
    %5 = fir.declare %arg2(%4) dummy_scope %1 {uniq_name = "_QFfEv1"} : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<5xi32>>
    %c2_0 = arith.constant 2 : index
    fir.do_loop %arg5 = %c0 to %c2_0 step %c1 {
      %c2_1 = arith.constant 2 : index
      %12 = arith.muli %arg5, %c2_1 overflow<nsw> : index
      %c2_2 = arith.constant 2 : index
      %13 = arith.addi %12, %c2_2 : index
      %14 = fir.allocmem !fir.array<?xi32>, %13
      %15 = fir.shape %13 : (index) -> !fir.shape<1>
      %16 = fir.declare %14(%15) {uniq_name = "_QFfEv2"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
      %17 = arith.index_cast %c0 : index to i32
      %18 = arith.addi %arg5, %0 : index
      %c2_3 = arith.constant 2 : index
      %19 = arith.addi %18, %c2_3 : index
      %c5_4 = arith.constant 5 : index
      %20 = arith.remsi %19, %c5_4 : index
      %c0_5 = arith.constant 0 : index
      %21 = arith.cmpi slt, %20, %c0_5 : index
      %22 = arith.addi %20, %c5_4 : index
      %23 = arith.select %21, %22, %20 : index
      %c1_6 = arith.constant 1 : index
      %24 = arith.addi %23, %c1_6 : index
      %25 = fir.array_coor %5(%4) %24 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %26 = fir.load %25 : !fir.ref<i32>
      %27 = arith.xori %17, %26 : i32
      %c3_7 = arith.constant 3 : index
      %c0_8 = arith.constant 0 : index
      %c-1 = arith.constant -1 : index
      %28 = arith.cmpi slt, %arg5, %c0_8 : index
      %29 = arith.subi %c-1, %arg5 : index
      %30 = arith.select %28, %29, %arg5 : index
      %31 = arith.divsi %30, %c3_7 : index
      %32 = arith.subi %c-1, %31 : index
      %33 = arith.select %28, %32, %31 : index
      %c1_9 = arith.constant 1 : index
      %34 = arith.addi %33, %c1_9 : index
      %35 = fir.array_coor %5(%4) %34 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %36 = fir.load %35 : !fir.ref<i32>
      %37 = arith.subi %27, %36 : i32
      %38 = fir.array_coor %16(%15) %c1 : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %37 to %38 : !fir.ref<i32>
      %c3_10 = arith.constant 3 : index
      %c0_11 = arith.constant 0 : index
      %c-1_12 = arith.constant -1 : index
      %39 = arith.cmpi slt, %arg5, %c0_11 : index
      %40 = arith.subi %c-1_12, %arg5 : index
      %41 = arith.select %39, %40, %arg5 : index
      %42 = arith.divsi %41, %c3_10 : index
      %43 = arith.subi %c-1_12, %42 : index
      %44 = arith.select %39, %43, %42 : index
      %c1_13 = arith.constant 1 : index
      %45 = arith.addi %44, %c1_13 : index
      %46 = fir.array_coor %5(%4) %45 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %47 = fir.load %46 : !fir.ref<i32>
      %48 = arith.index_cast %arg5 : index to i32
      %49 = arith.addi %47, %48 : i32
      %c67108865_i32 = arith.constant 67108865 : i32
      %50 = arith.divui %arg3, %c67108865_i32 : i32
      %51 = arith.addi %49, %50 : i32
      %52 = fir.array_coor %16(%15) %c2 : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %51 to %52 : !fir.ref<i32>
      %53 = fir.convert %16 : (!fir.heap<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      fir.freemem %53 : !fir.heap<!fir.array<?xi32>>
    }
    %6 = fir.array_coor %3(%2) %c1 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %7 = fir.load %6 : !fir.ref<i32>
    %8 = fir.array_coor %5(%4) %c1 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %9 = fir.load %8 : !fir.ref<i32>
    %10 = arith.subi %7, %9 : i32
    %11 = fir.array_coor %5(%4) %c3 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %10 to %11 : !fir.ref<i32>
    fir.if %arg4 {
      %12 = fir.allocmem i32
      %13 = fir.convert %12 : (!fir.heap<i32>) -> !fir.ref<i32>
      %14 = fir.declare %13 {uniq_name = "_QFfEv3"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %c5_1 = arith.constant 5 : index
      %15 = arith.remsi %0, %c5_1 : index
      %c0_2 = arith.constant 0 : index
      %16 = arith.cmpi slt, %15, %c0_2 : index
      %17 = arith.addi %15, %c5_1 : index
      %18 = arith.select %16, %17, %15 : index
      %c1_3 = arith.constant 1 : index
      %19 = arith.addi %18, %c1_3 : index
      %20 = fir.array_coor %5(%4) %19 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %21 = fir.load %20 : !fir.ref<i32>
      %22 = arith.muli %21, %9 : i32
      %23 = fir.array_coor %5(%4) %c2 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %24 = fir.load %23 : !fir.ref<i32>
      %25 = arith.muli %22, %24 : i32
      fir.store %25 to %14 : !fir.ref<i32>
      %26 = arith.minsi %0, %c3 : index
      %27 = arith.subi %26, %c1 : index
      %28 = fir.do_loop %arg5 = %c0 to %27 step %c1 iter_args(%arg6 = %arg3) -> (i32) {
        %30 = fir.load %14 : !fir.ref<i32>
        %31 = arith.addi %arg6, %30 : i32
        fir.result %31 : i32
      }
      fir.store %28 to %14 : !fir.ref<i32>
      %29 = fir.convert %14 : (!fir.ref<i32>) -> !fir.heap<i32>
      fir.freemem %29 : !fir.heap<i32>
    } else {
      %12 = fir.array_coor %5(%4) %c5 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %13 = fir.load %12 : !fir.ref<i32>
      %14 = arith.minsi %c2, %c0 : index
      %15 = arith.index_cast %14 : index to i32
      %16 = arith.xori %13, %15 : i32
      %17 = fir.array_coor %3(%2) %c3 : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %16 to %17 : !fir.ref<i32>
    }
    return
  }
}
