module {
  func.func @f0(%arg0: !fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>> {fir.bindc_name = "a1"}, %arg1: i64) -> !fir.box<!fir.array<?x?xi32>> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = fir.alloca !fir.box<!fir.array<?x?xi32>>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg0 dummy_scope %1 {uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>
    %3 = fir.declare %0 {uniq_name = "_QFEv3"} : (!fir.ref<!fir.box<!fir.array<?x?xi32>>>) -> !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %4 = fir.shape %c3, %c1 : (index, index) -> !fir.shape<2>
    %5 = fir.address_of(@g4) : !fir.ref<!fir.array<3x1xi32>>
    %6 = fir.declare %5(%4) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3x1xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x1xi32>>
    %7 = fir.convert %6 : (!fir.ref<!fir.array<3x1xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %8 = fir.embox %7(%4) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
    fir.store %8 to %3 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %9 = fir.load %3 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %10 = fir.shape %c1, %c3 : (index, index) -> !fir.shape<2>
    %11 = fir.address_of(@g6) : !fir.ref<!fir.array<1x3xi32>>
    %12 = fir.declare %11(%10) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<1x3xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<1x3xi32>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<1x3xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %14 = fir.embox %13(%10) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
    fir.store %14 to %3 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    return %9 : !fir.box<!fir.array<?x?xi32>>
  }
  fir.global @g4 target : !fir.array<3x1xi32> {
    %0 = fir.zero_bits !fir.array<3x1xi32>
    fir.has_value %0 : !fir.array<3x1xi32>
  }
  fir.global @g6 target : !fir.array<1x3xi32> {
    %0 = fir.zero_bits !fir.array<1x3xi32>
    fir.has_value %0 : !fir.array<1x3xi32>
  }
  func.func @f8(%arg0: !fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>> {fir.bindc_name = "a9"}, %arg1: i64 {fir.bindc_name = "a10"}) -> !fir.box<!fir.array<?x?xi32>> {
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.box<!fir.array<?x?xi32>>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %1 = fir.alloca !fir.box<!fir.array<?x?xi32>>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg0 dummy_scope %2 {uniq_name = "_QFEv11"} : (!fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>
    %4 = fir.declare %1 {uniq_name = "_QFEv12"} : (!fir.ref<!fir.box<!fir.array<?x?xi32>>>) -> !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %5 = fir.shape %c1, %c3 : (index, index) -> !fir.shape<2>
    %6 = fir.address_of(@g6) : !fir.ref<!fir.array<1x3xi32>>
    %7 = fir.declare %6(%5) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv13"} : (!fir.ref<!fir.array<1x3xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<1x3xi32>>
    %8 = fir.convert %7 : (!fir.ref<!fir.array<1x3xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %9 = fir.embox %8(%5) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
    fir.store %9 to %4 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %10 = fir.call @f0(%3, %arg1) : (!fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>, i64) -> !fir.box<!fir.array<?x?xi32>>
    fir.save_result %10 to %0 : !fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %11 = fir.declare %0 {uniq_name = "_QFEv14"} : (!fir.ref<!fir.box<!fir.array<?x?xi32>>>) -> !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %12 = fir.call @f0(%3, %c3_i64) : (!fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>, i64) -> !fir.box<!fir.array<?x?xi32>>
    fir.save_result %12 to %4 : !fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %13 = fir.call @f0(%3, %c2_i64) : (!fir.ref<!fir.type<_QTrb9d7abe2dd00{a:!fir.logical<4>}>>, i64) -> !fir.box<!fir.array<?x?xi32>>
    fir.save_result %13 to %4 : !fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %14 = fir.load %11 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    %15 = fir.box_addr %14 : (!fir.box<!fir.array<?x?xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %16 = fir.convert %15 : (!fir.ref<!fir.array<?x?xi32>>) -> i64
    %17 = arith.cmpi ne, %16, %c0_i64 : i64
    %18:3 = fir.box_dims %14, %c1 : (!fir.box<!fir.array<?x?xi32>>, index) -> (index, index, index)
    %19 = arith.cmpi sgt, %18#1, %c0 : index
    %20 = arith.andi %17, %19 : i1
    fir.if %20 {
      %22 = fir.convert %18#1 : (index) -> i64
      %23 = fir.array_coor %14 %c1, %18#1 : (!fir.box<!fir.array<?x?xi32>>, index, index) -> !fir.ref<i32>
      %24 = fir.load %23 : !fir.ref<i32>
      %25 = fir.convert %24 : (i32) -> i64
      %26 = fir.address_of(@g15) : !fir.ref<i64>
      %27 = fir.load %26 : !fir.ref<i64>
      %28 = arith.muli %27, %c3_i64 : i64
      %29 = arith.addi %28, %22 : i64
      %30 = arith.muli %29, %c3_i64 : i64
      %31 = arith.addi %30, %25 : i64
      fir.store %31 to %26 : !fir.ref<i64>
    }
    %21 = fir.load %4 : !fir.ref<!fir.box<!fir.array<?x?xi32>>>
    return %21 : !fir.box<!fir.array<?x?xi32>>
  }
  fir.global @g15 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
