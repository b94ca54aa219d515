module {
  func.func @f0(%arg0: i16 {fir.bindc_name = "a1"}, %arg1: !fir.ref<!fir.array<2xi8>>, %arg2: i64) -> !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}> {
    %0 = fir.alloca !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    %c1 = arith.constant 1 : index
    %c2_i16 = arith.constant 2 : i16
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    %1 = fir.alloca !fir.box<!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>>
    %2 = fir.alloca !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.declare %2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>) -> !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %5 = fir.embox %4 : (!fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>) -> !fir.box<!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>>
    fir.store %5 to %1 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>>>
    %6 = fir.load %1 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>>>
    %7 = fir.box_addr %6 : (!fir.box<!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>>) -> !fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %8 = fir.convert %7 : (!fir.ptr<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>) -> !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %9 = fir.zero_bits !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.store %9 to %8 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %10 = arith.andi %arg2, %c3_i64 : i64
    %11 = arith.cmpi ne, %10, %c0_i64 : i64
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %12 = arith.addi %arg2, %arg2 : i64
    %13 = call @f0(%c2_i16, %arg1, %12) : (i16, !fir.ref<!fir.array<2xi8>>, i64) -> !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.save_result %13 to %4 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>, !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %14 = arith.cmpi sgt, %arg2, %c0_i64 : i64
    cf.cond_br %14, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %15 = fir.array_coor %arg1(%3) %c1 : (!fir.ref<!fir.array<2xi8>>, !fir.shape<1>, index) -> !fir.ref<i8>
    %16 = fir.convert %c3_i64 : (i64) -> i8
    fir.store %16 to %15 : !fir.ref<i8>
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %17 = fir.zero_bits !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.store %17 to %0 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %18 = fir.load %0 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %19 = fir.load %0 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %20 = fir.address_of(@g3) : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    fir.store %19 to %20 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    return %18 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
  }
  fir.global @g3 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}> {
    %0 = fir.zero_bits !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.has_value %0 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
  }
  func.func @f4(%arg0: i64, %arg1: i64 {fir.bindc_name = "a5"}, %arg2: !fir.ref<!fir.array<2x4x1x1x!fir.char<1>>> {fir.bindc_name = "a6"}, %arg3: i16) {
    %c48_i64 = arith.constant 48 : i64
    %0 = fir.alloca !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %c47_i64 = arith.constant 47 : i64
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c46_i8 = arith.constant 46 : i8
    %c9 = arith.constant 9 : index
    %1 = fir.alloca !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    %c45_i64 = arith.constant 45 : i64
    %2 = fir.alloca !fir.array<2xi8>
    %c44_i64 = arith.constant 44 : i64
    %c43_i64 = arith.constant 43 : i64
    %c5 = arith.constant 5 : index
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c2, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %4 = arith.andi %arg0, %c3_i64 : i64
    %5 = arith.cmpi ne, %4, %c0_i64 : i64
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %6 = arith.addi %arg0, %arg0 : i64
    %7 = fir.convert %arg3 : (i16) -> i64
    %8 = fir.convert %arg2 : (!fir.ref<!fir.array<2x4x1x1x!fir.char<1>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %9 = fir.coordinate_of %8, %c5 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %10 = fir.load %9 : !fir.ref<!fir.char<1>>
    %11 = fir.extract_value %10, [0 : index] : (!fir.char<1>) -> i8
    %12 = fir.convert %11 : (i8) -> i64
    %13 = arith.addi %7, %12 : i64
    %14 = fir.convert %arg2 : (!fir.ref<!fir.array<2x4x1x1x!fir.char<1>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %15 = fir.coordinate_of %14, %c4 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %16 = fir.load %15 : !fir.ref<!fir.char<1>>
    %17 = fir.extract_value %16, [0 : index] : (!fir.char<1>) -> i8
    %18 = fir.convert %17 : (i8) -> i64
    %19 = fir.convert %18 : (i64) -> i16
    fir.call @f4(%6, %13, %arg2, %19) fastmath<contract> : (i64, i64, !fir.ref<!fir.array<2x4x1x1x!fir.char<1>>>, i16) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %20 = arith.subi %c44_i64, %c43_i64 : i64
    %21 = fir.convert %20 : (i64) -> i16
    %22 = fir.shape %c2 : (index) -> !fir.shape<1>
    %23 = fir.zero_bits !fir.array<2xi8>
    %24 = fir.convert %c45_i64 : (i64) -> i8
    %25 = fir.insert_value %23, %24, [1 : index] : (!fir.array<2xi8>, i8) -> !fir.array<2xi8>
    fir.store %25 to %2 : !fir.ref<!fir.array<2xi8>>
    %26 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>) -> !fir.ref<!fir.array<1x3x2x!fir.char<1,3>>>
    %27 = fir.zero_bits !fir.array<1x3x2x!fir.char<1,3>>
    fir.store %27 to %26 : !fir.ref<!fir.array<1x3x2x!fir.char<1,3>>>
    %28 = call @f0(%21, %2, %arg0) : (i16, !fir.ref<!fir.array<2xi8>>, i64) -> !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.save_result %28 to %1 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>, !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %29 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>) -> !fir.ref<!fir.array<1x3x2x!fir.char<1,3>>>
    %30 = fir.convert %29 : (!fir.ref<!fir.array<1x3x2x!fir.char<1,3>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %31 = fir.coordinate_of %30, %c9 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %32 = fir.undefined !fir.char<1>
    %33 = fir.insert_value %32, %c46_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %33 to %31 : !fir.ref<!fir.char<1>>
    cf.br ^bb3(%c0 : index)
  ^bb3(%34: index):  // 2 preds: ^bb2, ^bb4
    %35 = arith.cmpi slt, %34, %c3 : index
    cf.cond_br %35, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %36 = fir.convert %34 : (index) -> i64
    %37 = arith.addi %c47_i64, %36 : i64
    %38 = fir.convert %37 : (i64) -> i16
    %39 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %40 = fir.convert %34 : (index) -> i64
    %41 = arith.addi %c48_i64, %40 : i64
    %42 = fir.convert %41 : (i64) -> i32
    %43 = fir.insert_value %39, %42, ["b", !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>] : (!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>, i32) -> !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.store %43 to %0 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %44 = fir.embox %0 : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %45 = fir.convert %44 : (!fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %46 = fir.dispatch "m7"(%45 : !fir.class<!fir.type<_QTbase{a:i64}>>) (%38, %2, %arg0 : i16, !fir.ref<!fir.array<2xi8>>, i64) -> !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.save_result %46 to %1 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>, !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %47 = fir.load %0 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %48 = fir.address_of(@g8) : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    fir.store %47 to %48 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %49 = arith.addi %34, %c1 : index
    cf.br ^bb3(%49 : index)
  ^bb5:  // pred: ^bb3
    %50 = fir.load %1 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %51 = fir.address_of(@g9) : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    fir.store %50 to %51 : !fir.ref<!fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>>
    %52 = fir.load %2 : !fir.ref<!fir.array<2xi8>>
    %53 = fir.address_of(@g10) : !fir.ref<!fir.array<2xi8>>
    fir.store %52 to %53 : !fir.ref<!fir.array<2xi8>>
    return
  }
  fir.global @g8 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> {
    %0 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.has_value %0 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
  fir.global @g9 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}> {
    %0 = fir.zero_bits !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
    fir.has_value %0 : !fir.type<_QTrf511abf8b709{a:!fir.array<1x3x2x!fir.char<1,3>>}>
  }
  fir.global @g10 : !fir.array<2xi8> {
    %0 = fir.zero_bits !fir.array<2xi8>
    fir.has_value %0 : !fir.array<2xi8>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}> dispatch_table {
    fir.dt_entry "m7", @f0
  }
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> dispatch_table {
    fir.dt_entry "m7", @f0
  }
}
