module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: index, %arg1: index, %arg2: !fir.ref<!fir.array<2xi32>>, %arg3: !fir.ref<!fir.array<3xi32>>, %arg4: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg0, %c7 : index
    %1 = arith.addi %0, %c-1 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.declare %arg2(%3) dummy_scope %2 {uniq_name = "_QFfEv0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi32>>
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %arg3(%5) dummy_scope %2 {uniq_name = "_QFfEv1"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    %7 = arith.subi %1, %c1 : index
    fir.do_loop %arg5 = %c1 to %7 step %c3 {
      %true = arith.constant true
      %8 = arith.remsi %arg4, %true : i1
      fir.if %8 {
        %c3_0 = arith.constant 3 : index
        %18 = arith.remsi %arg5, %c3_0 : index
        %c0 = arith.constant 0 : index
        %19 = arith.cmpi slt, %18, %c0 : index
        %20 = arith.addi %18, %c3_0 : index
        %21 = arith.select %19, %20, %18 : index
        %c1_1 = arith.constant 1 : index
        %22 = arith.addi %21, %c1_1 : index
        %23 = fir.array_coor %6(%5) %22 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %24 = fir.load %23 : !fir.ref<i32>
        %c3_2 = arith.constant 3 : index
        %25 = arith.remsi %arg5, %c3_2 : index
        %c0_3 = arith.constant 0 : index
        %26 = arith.cmpi slt, %25, %c0_3 : index
        %27 = arith.addi %25, %c3_2 : index
        %28 = arith.select %26, %27, %25 : index
        %c1_4 = arith.constant 1 : index
        %29 = arith.addi %28, %c1_4 : index
        %30 = fir.array_coor %6(%5) %29 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %31 = fir.load %30 : !fir.ref<i32>
        %32 = arith.subi %24, %31 : i32
        %c2_5 = arith.constant 2 : index
        %c0_6 = arith.constant 0 : index
        %c-1_7 = arith.constant -1 : index
        %33 = arith.cmpi slt, %arg5, %c0_6 : index
        %34 = arith.subi %c-1_7, %arg5 : index
        %35 = arith.select %33, %34, %arg5 : index
        %36 = arith.divsi %35, %c2_5 : index
        %37 = arith.subi %c-1_7, %36 : index
        %38 = arith.select %33, %37, %36 : index
        %c-1_8 = arith.constant -1 : index
        %39 = arith.addi %38, %c-1_8 : index
        %c2_9 = arith.constant 2 : index
        %40 = arith.remsi %39, %c2_9 : index
        %c0_10 = arith.constant 0 : index
        %41 = arith.cmpi slt, %40, %c0_10 : index
        %42 = arith.addi %40, %c2_9 : index
        %43 = arith.select %41, %42, %40 : index
        %c1_11 = arith.constant 1 : index
        %44 = arith.addi %43, %c1_11 : index
        %45 = fir.array_coor %4(%3) %44 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %32 to %45 : !fir.ref<i32>
        %c-1_12 = arith.constant -1 : index
        %46 = arith.addi %arg5, %c-1_12 : index
        %c3_13 = arith.constant 3 : index
        %47 = arith.remsi %46, %c3_13 : index
        %c0_14 = arith.constant 0 : index
        %48 = arith.cmpi slt, %47, %c0_14 : index
        %49 = arith.addi %47, %c3_13 : index
        %50 = arith.select %48, %49, %47 : index
        %c1_15 = arith.constant 1 : index
        %51 = arith.addi %50, %c1_15 : index
        %52 = fir.array_coor %6(%5) %51 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        %53 = fir.load %52 : !fir.ref<i32>
        %54 = arith.xori %24, %53 : i32
        %c-1_16 = arith.constant -1 : index
        %55 = arith.muli %arg5, %c-1_16 overflow<nsw> : index
        %56 = arith.addi %55, %1 : index
        %c2_17 = arith.constant 2 : index
        %57 = arith.remsi %56, %c2_17 : index
        %c0_18 = arith.constant 0 : index
        %58 = arith.cmpi slt, %57, %c0_18 : index
        %59 = arith.addi %57, %c2_17 : index
        %60 = arith.select %58, %59, %57 : index
        %61 = fir.coordinate_of %4, %60 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
        %62 = fir.load %61 : !fir.ref<i32>
        %63 = arith.subi %54, %62 : i32
        %c-1_19 = arith.constant -1 : index
        %64 = arith.muli %arg5, %c-1_19 overflow<nsw> : index
        %65 = arith.addi %64, %1 : index
        %c2_20 = arith.constant 2 : index
        %66 = arith.remsi %65, %c2_20 : index
        %c0_21 = arith.constant 0 : index
        %67 = arith.cmpi slt, %66, %c0_21 : index
        %68 = arith.addi %66, %c2_20 : index
        %69 = arith.select %67, %68, %66 : index
        %c1_22 = arith.constant 1 : index
        %70 = arith.addi %69, %c1_22 : index
        %71 = fir.array_coor %4(%3) %70 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
        fir.store %63 to %71 : !fir.ref<i32>
      }
      %9 = arith.maxsi %arg5, %arg5 : index
      %10 = arith.index_cast %9 : index to i32
      %11 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %12 = fir.load %11 : !fir.ref<i32>
      %13 = arith.xori %10, %12 : i32
      %14 = fir.array_coor %6(%5) %c2 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      %15 = fir.load %14 : !fir.ref<i32>
      %16 = arith.subi %13, %15 : i32
      %17 = fir.array_coor %6(%5) %c2 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
      fir.store %16 to %17 : !fir.ref<i32>
    }
    return
  }
}
