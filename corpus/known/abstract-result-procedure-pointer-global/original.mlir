module {
  func.func @f0(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>> {fir.target}) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3_i32 = arith.constant 3 : i32
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i16 = arith.constant 2 : i16
    %0 = fir.alloca !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg2 dummy_scope %1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>
    %3 = fir.declare %0 {uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %4 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    %5 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.ref<i64>
    %6 = fir.load %5 : !fir.ref<i64>
    %7 = fir.convert %6 : (i64) -> i32
    fir.store %7 to %4 : !fir.ref<i32>
    %8 = fir.coordinate_of %3, b : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i16>
    fir.store %c2_i16 to %8 : !fir.ref<i16>
    %9 = arith.andi %arg1, %c1_i64 : i64
    %10 = arith.cmpi ne, %9, %c0_i64 : i64
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %11 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.ref<i64>
    %12 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.ref<i64>
    %13 = fir.load %12 : !fir.ref<i64>
    %14 = arith.addi %13, %arg1 : i64
    fir.store %14 to %11 : !fir.ref<i64>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %15 = fir.address_of(@g3) : !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %16 = fir.declare %15 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %17 = fir.coordinate_of %16, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    fir.store %c3_i32 to %17 : !fir.ref<i32>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4(%c0 : index)
  ^bb4(%18: index):  // 2 preds: ^bb3, ^bb9
    %19 = arith.cmpi slt, %18, %c2 : index
    cf.cond_br %19, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    cf.br ^bb7(%c0 : index)
  ^bb6:  // pred: ^bb4
    %20 = fir.load %3 : !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    return %20 : !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
  ^bb7(%21: index):  // 2 preds: ^bb5, ^bb8
    %22 = arith.cmpi slt, %21, %c1 : index
    cf.cond_br %22, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %23 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    %24 = fir.convert %21 : (index) -> i64
    %25 = arith.addi %arg1, %24 : i64
    %26 = fir.convert %25 : (i64) -> i32
    fir.store %26 to %23 : !fir.ref<i32>
    %27 = arith.addi %21, %c1 : index
    cf.br ^bb7(%27 : index)
  ^bb9:  // pred: ^bb7
    %28 = arith.addi %18, %c1 : index
    cf.br ^bb4(%28 : index)
  }
  fir.global @g3 target : !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}> {
    %0 = fir.zero_bits !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    fir.has_value %0 : !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
  }
  func.func @f5(%arg0: i64, %arg1: i64 {fir.bindc_name = "a6"}, %arg2: !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>> {fir.bindc_name = "a7", fir.target}) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}> {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c-7_i64 = arith.constant -7 : i64
    %c55_i64 = arith.constant 55 : i64
    %1 = fir.alloca !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg2 dummy_scope %2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>
    %4 = fir.declare %1 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %5 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    %6 = fir.convert %c55_i64 : (i64) -> i32
    fir.store %6 to %5 : !fir.ref<i32>
    %7 = fir.coordinate_of %4, b : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i16>
    %8 = arith.muli %arg0, %c-7_i64 : i64
    %9 = fir.convert %8 : (i64) -> i16
    fir.store %9 to %7 : !fir.ref<i16>
    %10 = arith.andi %arg1, %c2_i64 : i64
    %11 = arith.cmpi ne, %10, %c0_i64 : i64
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %12 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>
    %13 = fir.declare %12 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv11"} : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>
    %14 = fir.address_of(@f0) : (i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    %15 = fir.emboxproc %14 : ((i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>) -> !fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %16 = fir.address_of(@g12) : !fir.ref<!fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>>
    fir.store %15 to %16 : !fir.ref<!fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>>
    %17 = fir.load %16 : !fir.ref<!fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>>
    %18 = fir.box_addr %17 : (!fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> ((i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>)
    %19 = fir.call %18(%arg1, %arg1, %13) : (i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    fir.save_result %19 to %0 : !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>, !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %20 = fir.declare %0 {uniq_name = "_QFEv13"} : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    %21 = fir.coordinate_of %20, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    %22 = fir.load %21 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> i64
    %24 = fir.coordinate_of %20, b : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i16>
    %25 = fir.load %24 : !fir.ref<i16>
    %26 = fir.convert %25 : (i16) -> i64
    %27 = fir.address_of(@g14) : !fir.ref<i64>
    %28 = fir.load %27 : !fir.ref<i64>
    %29 = arith.muli %28, %c3_i64 : i64
    %30 = arith.addi %29, %arg1 : i64
    %31 = arith.muli %30, %c3_i64 : i64
    %32 = arith.addi %31, %23 : i64
    %33 = arith.muli %32, %c3_i64 : i64
    %34 = arith.addi %33, %26 : i64
    fir.store %34 to %27 : !fir.ref<i64>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %35 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.ref<i64>
    %36 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    %38 = fir.convert %37 : (i32) -> i64
    fir.store %38 to %35 : !fir.ref<i64>
    %39 = fir.load %4 : !fir.ref<!fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    return %39 : !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
  }
  fir.global @g10 target : !fir.type<_QTrce11e8148846{a:i64}> {
    %0 = fir.zero_bits !fir.type<_QTrce11e8148846{a:i64}>
    fir.has_value %0 : !fir.type<_QTrce11e8148846{a:i64}>
  }
  fir.global @g12 : !fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>> {
    %0 = fir.zero_bits (i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>
    %1 = fir.emboxproc %0 : ((i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>) -> !fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
    fir.has_value %1 : !fir.boxproc<(i64, i64, !fir.ref<!fir.type<_QTrce11e8148846{a:i64}>>) -> !fir.type<_QTr71e48d4c9db8{a:i32,b:i16}>>
  }
  fir.global @g14 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
