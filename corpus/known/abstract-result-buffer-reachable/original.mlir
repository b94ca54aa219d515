module {
  func.func private @f0(i64, !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>) -> !fir.array<3xi32>
  func.func @f1(%arg0: i64 {fir.bindc_name = "a2"}) {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.alloca !fir.array<3xi32>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %1 = fir.alloca !fir.array<3xi32>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %4 = arith.subi %c3, %c1 : index
    fir.do_loop %arg1 = %c0 to %4 step %c1 {
      %21 = fir.coordinate_of %3, %arg1 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %22 = fir.convert %arg1 : (index) -> i64
      %23 = arith.addi %arg0, %22 : i64
      %24 = fir.convert %23 : (i64) -> i32
      fir.store %24 to %21 : !fir.ref<i32>
    }
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %0(%5) {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %7 = arith.subi %c3, %c1 : index
    fir.do_loop %arg1 = %c0 to %7 step %c1 {
      %21 = fir.coordinate_of %6, %arg1 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %22 = fir.convert %arg1 : (index) -> i64
      %23 = arith.addi %arg0, %22 : i64
      %24 = fir.convert %23 : (i64) -> i32
      fir.store %24 to %21 : !fir.ref<i32>
    }
    %8 = fir.call @f0(%arg0, %3, %6) fastmath<contract> : (i64, !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>) -> !fir.array<3xi32>
    fir.save_result %8 to %3(%2) : !fir.array<3xi32>, !fir.ref<!fir.array<3xi32>>, !fir.shape<1>
    %9 = fir.call @f0(%c1_i64, %3, %6) fastmath<contract> : (i64, !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>) -> !fir.array<3xi32>
    fir.save_result %9 to %3(%2) : !fir.array<3xi32>, !fir.ref<!fir.array<3xi32>>, !fir.shape<1>
    cf.br ^bb1(%c0 : index)
  ^bb1(%10: index):  // 2 preds: ^bb0, ^bb2
    %11 = arith.cmpi slt, %10, %c3 : index
    cf.cond_br %11, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %12 = fir.coordinate_of %6, %10 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
    %13 = fir.load %12 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.address_of(@g5) : !fir.ref<i64>
    %16 = fir.load %15 : !fir.ref<i64>
    %17 = arith.muli %16, %c3_i64 : i64
    %18 = arith.addi %17, %14 : i64
    fir.store %18 to %15 : !fir.ref<i64>
    %19 = arith.addi %10, %c1 : index
    cf.br ^bb1(%19 : index)
  ^bb3:  // pred: ^bb1
    %20 = arith.subi %c3, %c1 : index
    fir.do_loop %arg1 = %c0 to %20 step %c1 {
      %21 = fir.coordinate_of %3, %arg1 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %22 = fir.load %21 : !fir.ref<i32>
      %23 = fir.convert %22 : (i32) -> i64
      %24 = fir.address_of(@g5) : !fir.ref<i64>
      %25 = fir.load %24 : !fir.ref<i64>
      %26 = arith.muli %25, %c3_i64 : i64
      %27 = arith.addi %26, %23 : i64
      fir.store %27 to %24 : !fir.ref<i64>
    }
    return
  }
  fir.global @g5 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f6(%arg0: !fir.ref<!fir.array<3xi32>>, %arg1: i64 {fir.bindc_name = "a7"}, %arg2: i64) {
    %c60_i32 = arith.constant 60 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.shape %c3 : (index) -> !fir.shape<1>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg0(%0) dummy_scope %1 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    fir.call @f1(%arg2) fastmath<contract> : (i64) -> ()
    %3 = fir.array_coor %2(%0) %c3 : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %c60_i32 to %3 : !fir.ref<i32>
    return
  }
  func.func private @f9(i64, !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>) -> !fir.array<3xi32>
  func.func private @f10(i64, i64, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) -> !fir.array<2xi32>
  func.func @f11(%arg0: !fir.ref<!fir.array<2xi32>>, %arg1: i64 {fir.bindc_name = "a12"}, %arg2: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "a13"}, %arg3: i64) {
    %c73_i32 = arith.constant 73 : i32
    %c72_i32 = arith.constant 72 : i32
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<2xi32>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %1 = fir.shape %c2 : (index) -> !fir.shape<1>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg0(%1) dummy_scope %2 {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi32>>
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %arg2(%4) dummy_scope %2 {uniq_name = "_QFEv15"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3xi32>>
    %6 = fir.array_coor %3(%1) %c1 : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %7 = fir.load %6 : !fir.ref<i32>
    %8 = fir.convert %7 : (i32) -> i64
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10 = fir.declare %0(%9) {uniq_name = "_QFEv16"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %11 = fir.coordinate_of %10, %c0 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    fir.store %c72_i32 to %11 : !fir.ref<i32>
    %12 = fir.coordinate_of %10, %c1 : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    fir.store %c73_i32 to %12 : !fir.ref<i32>
    %13 = fir.call @f10(%8, %arg3, %3, %10) fastmath<contract> : (i64, i64, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) -> !fir.array<2xi32>
    fir.save_result %13 to %3(%1) : !fir.array<2xi32>, !fir.ref<!fir.array<2xi32>>, !fir.shape<1>
    %14 = fir.load %10 : !fir.ref<!fir.array<2xi32>>
    %15 = fir.address_of(@g17) : !fir.ref<!fir.array<2xi32>>
    fir.store %14 to %15 : !fir.ref<!fir.array<2xi32>>
    return
  }
  fir.global @g17 : !fir.array<2xi32> {
    %0 = fir.zero_bits !fir.array<2xi32>
    fir.has_value %0 : !fir.array<2xi32>
  }
}
