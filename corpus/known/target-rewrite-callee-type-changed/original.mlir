module {
  func.func @f0(%arg0: !fir.class<!fir.type<_QTbase{a:i64}>>, %arg1: i64, %arg2: !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.alloca !fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    %1 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %2 = fir.box_addr %arg0 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %3 = fir.box_addr %arg2 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %4 = fir.declare %1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %5 = fir.embox %4 : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    fir.store %5 to %0 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>>
    %6 = fir.load %0 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>>
    %7 = fir.box_addr %6 : (!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>) -> !fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %8 = fir.convert %7 : (!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %9 = fir.address_of(@f0) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %10 = fir.convert %9 : ((!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> i64
    %11 = fir.coordinate_of %4, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %10 to %11 : !fir.ref<i64>
    %12 = fir.load %4 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    return %12 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  func.func @f2(%arg0: !fir.class<!fir.type<_QTbase{a:i64}>>, %arg1: i64, %arg2: !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %1 = fir.alloca !fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    %2 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %3 = fir.box_addr %arg0 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %4 = fir.box_addr %arg2 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %5 = fir.declare %2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %6 = fir.embox %5 : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
    fir.store %6 to %1 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>>
    %7 = fir.load %1 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>>
    %8 = fir.box_addr %7 : (!fir.box<!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>) -> !fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %9 = fir.convert %8 : (!fir.ptr<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %10 = fir.address_of(@f0) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %11 = fir.convert %10 : ((!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> i64
    %12 = fir.coordinate_of %5, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %11 to %12 : !fir.ref<i64>
    %13 = fir.embox %3 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %14 = fir.convert %13 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %15 = fir.embox %4 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %16 = fir.convert %15 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %17 = fir.address_of(@f0) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %18 = fir.convert %17 : ((!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> (() -> ())
    %19 = fir.convert %18 : (() -> ()) -> ((!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>)
    %20 = fir.call %19(%14, %arg1, %16) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.save_result %20 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %21 = fir.declare %0 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    fir.copy %3 to %4 : !fir.ref<!fir.type<_QTbase{a:i64}>>, !fir.ref<!fir.type<_QTbase{a:i64}>>
    %22 = fir.coordinate_of %21, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    %23 = fir.load %22 : !fir.ref<i64>
    %24 = fir.address_of(@g5) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %25 = fir.coordinate_of %24, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %23 to %25 : !fir.ref<i64>
    %26 = fir.load %5 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    return %26 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  fir.global @g5 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  func.func @f6(%arg0: !fir.ref<!fir.array<2xi32>>, %arg1: i64) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %1 = fir.alloca !fir.type<_QTbase{a:i64}>
    %c59_i64 = arith.constant 59 : i64
    %c58_i64 = arith.constant 58 : i64
    %2 = fir.alloca !fir.type<_QTbase{a:i64}>
    %c3_i64 = arith.constant 3 : i64
    %c5_i64 = arith.constant 5 : i64
    %c57_i64 = arith.constant 57 : i64
    %c56_i32 = arith.constant 56 : i32
    %3 = fir.alloca !fir.box<!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>>
    %4 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %c2 = arith.constant 2 : index
    %5 = fir.shape %c2 : (index) -> !fir.shape<1>
    %6 = fir.dummy_scope : !fir.dscope
    %7 = fir.declare %arg0(%5) dummy_scope %6 {uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi32>>
    %8 = fir.declare %4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %9 = fir.embox %8 : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.box<!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>>
    fir.store %9 to %3 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>>>
    %10 = fir.load %3 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>>) -> !fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %12 = fir.convert %11 : (!fir.ptr<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %13 = fir.coordinate_of %12, a : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i32>
    fir.store %c56_i32 to %13 : !fir.ref<i32>
    %14 = fir.coordinate_of %12, b : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i8>
    %15 = arith.muli %c57_i64, %c5_i64 : i64
    %16 = fir.convert %15 : (i64) -> i8
    fir.store %16 to %14 : !fir.ref<i8>
    %17 = fir.declare %2 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %18 = fir.coordinate_of %17, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %19 = arith.subi %c59_i64, %c58_i64 : i64
    fir.store %19 to %18 : !fir.ref<i64>
    %20 = fir.embox %17 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %21 = fir.convert %20 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %22 = fir.declare %1 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %23 = fir.coordinate_of %22, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %24 = arith.muli %arg1, %c5_i64 : i64
    fir.store %24 to %23 : !fir.ref<i64>
    %25 = fir.embox %22 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %26 = fir.convert %25 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %27 = fir.address_of(@f2) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %28 = fir.address_of(@f0) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %29 = arith.andi %arg1, %c1_i64 : i64
    %30 = arith.cmpi ne, %29, %c0_i64 : i64
    cf.cond_br %30, ^bb1(%27 : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>), ^bb1(%28 : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>)
  ^bb1(%31: (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>):  // 2 preds: ^bb0, ^bb0
    %32 = fir.call %31(%21, %c3_i64, %26) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.save_result %32 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %33 = fir.declare %0 {uniq_name = "_QFEv11"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %34 = fir.coordinate_of %33, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    %35 = fir.load %34 : !fir.ref<i64>
    %36 = fir.address_of(@g12) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %37 = fir.coordinate_of %36, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %35 to %37 : !fir.ref<i64>
    %38 = fir.address_of(@g13) : !fir.ref<!fir.type<_QTbase{a:i64}>>
    fir.copy %22 to %38 no_overlap : !fir.ref<!fir.type<_QTbase{a:i64}>>, !fir.ref<!fir.type<_QTbase{a:i64}>>
    %39 = fir.address_of(@g14) : !fir.ref<!fir.type<_QTbase{a:i64}>>
    fir.copy %17 to %39 no_overlap : !fir.ref<!fir.type<_QTbase{a:i64}>>, !fir.ref<!fir.type<_QTbase{a:i64}>>
    %40 = fir.load %8 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    return %40 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g12 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  fir.global @g13 : !fir.type<_QTbase{a:i64}> {
    %0 = fir.zero_bits !fir.type<_QTbase{a:i64}>
    fir.has_value %0 : !fir.type<_QTbase{a:i64}>
  }
  fir.global @g14 : !fir.type<_QTbase{a:i64}> {
    %0 = fir.zero_bits !fir.type<_QTbase{a:i64}>
    fir.has_value %0 : !fir.type<_QTbase{a:i64}>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
}
