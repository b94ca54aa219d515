module {
  func.func @f0(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.type<_QTr21e361dbd448{a:i128,b:i64}> {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.alloca !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg2 dummy_scope %1 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %3 = fir.declare %0 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %4 = fir.embox %3 : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.box<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %5 = fir.box_addr %4 : (!fir.box<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %6 = fir.zero_bits !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %7 = fir.insert_value %6, %arg0, ["b", !fir.type<_QTr21e361dbd448{a:i128,b:i64}>] : (!fir.type<_QTr21e361dbd448{a:i128,b:i64}>, i64) -> !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    fir.store %7 to %3 : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %8 = arith.andi %arg1, %c1_i64 : i64
    %9 = arith.cmpi ne, %8, %c0_i64 : i64
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.copy %3 to %2 : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %10 = fir.load %5 : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    return %10 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
  }
  func.func @f3(%arg0: i8, %arg1: i64) {
    %c26_i64 = arith.constant 26 : i64
    %c5_i64 = arith.constant 5 : i64
    %c25_i64 = arith.constant 25 : i64
    %c24_i64 = arith.constant 24 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c23_i64 = arith.constant 23 : i64
    %0 = fir.alloca !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %c22_i64 = arith.constant 22 : i64
    %c3_i64 = arith.constant 3 : i64
    %c21_i64 = arith.constant 21 : i64
    %1 = fir.convert %arg0 : (i8) -> i64
    %2 = arith.subi %c21_i64, %1 : i64
    %3 = fir.declare %0 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %4 = fir.zero_bits !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %5 = fir.convert %arg0 : (i8) -> i64
    %6 = arith.subi %c23_i64, %5 : i64
    %7 = fir.insert_value %4, %6, ["b", !fir.type<_QTr21e361dbd448{a:i128,b:i64}>] : (!fir.type<_QTr21e361dbd448{a:i128,b:i64}>, i64) -> !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    fir.store %7 to %3 : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %8 = fir.address_of(@g5) : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv6"} : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %10 = fir.call @f0(%c22_i64, %c3_i64, %3) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %11 = arith.andi %c2_i64, %c1_i64 : i64
    %12 = arith.cmpi ne, %11, %c0_i64 : i64
    cf.cond_br %12, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.save_result %10 to %9 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}>, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %13 = arith.cmpi sgt, %c0_i64, %c0_i64 : i64
    cf.cond_br %13, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %14 = arith.cmpi sgt, %c3_i64, %c0_i64 : i64
    cf.cond_br %14, ^bb5, ^bb6
  ^bb4:  // 2 preds: ^bb2, ^bb6
    %15 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<i128>
    %16 = arith.muli %c25_i64, %c5_i64 : i64
    %17 = fir.convert %16 : (i64) -> i128
    fir.store %17 to %15 : !fir.ref<i128>
    %18 = fir.coordinate_of %3, b : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<i64>
    fir.store %c26_i64 to %18 : !fir.ref<i64>
    %19 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<i128>
    %20 = fir.load %19 : !fir.ref<i128>
    %21 = fir.convert %20 : (i128) -> i64
    %22 = fir.coordinate_of %3, b : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<i64>
    %23 = fir.load %22 : !fir.ref<i64>
    %24 = fir.address_of(@g9) : !fir.ref<i64>
    %25 = fir.load %24 : !fir.ref<i64>
    %26 = arith.muli %25, %c3_i64 : i64
    %27 = arith.addi %26, %2 : i64
    %28 = arith.muli %27, %c3_i64 : i64
    %29 = arith.addi %28, %21 : i64
    %30 = arith.muli %29, %c3_i64 : i64
    %31 = arith.addi %30, %23 : i64
    fir.store %31 to %24 : !fir.ref<i64>
    return
  ^bb5:  // pred: ^bb3
    %32 = fir.call @f0(%c24_i64, %c2_i64, %3) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    %33 = fir.alloca !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    fir.save_result %32 to %33 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}>, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %34 = fir.declare %33 {uniq_name = "_QFEv7"} : (!fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>) -> !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    %35 = fir.address_of(@g8) : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    fir.copy %34 to %35 no_overlap : !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>, !fir.ref<!fir.type<_QTr21e361dbd448{a:i128,b:i64}>>
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb3, ^bb5
    cf.br ^bb4
  }
  fir.global @g5 target : !fir.type<_QTr21e361dbd448{a:i128,b:i64}> {
    %0 = fir.zero_bits !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    fir.has_value %0 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
  }
  fir.global @g8 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}> {
    %0 = fir.zero_bits !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
    fir.has_value %0 : !fir.type<_QTr21e361dbd448{a:i128,b:i64}>
  }
  fir.global @g9 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
