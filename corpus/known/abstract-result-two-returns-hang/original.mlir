module {
  func.func @f0(%arg0: !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, %arg1: i64, %arg2: i64) -> !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>> {
    %c4_i64 = arith.constant 4 : i64
    %c2 = arith.constant 2 : index
    %0 = fir.alloca !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %1 = fir.alloca !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %2 = fir.alloca !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.declare %arg0(%3) dummy_scope %4 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %6 = fir.shape %c3 : (index) -> !fir.shape<1>
    %7 = fir.declare %2(%6) {uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %8 = arith.subi %c3, %c1 : index
    fir.do_loop %arg3 = %c0 to %8 step %c1 {
      %23 = fir.coordinate_of %7, %arg3 : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, index) -> !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
      %24 = fir.coordinate_of %23, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
      %25 = fir.convert %arg3 : (index) -> i64
      %26 = arith.addi %arg1, %25 : i64
      %27 = fir.convert %26 : (i64) -> i16
      fir.store %27 to %24 : !fir.ref<i16>
    }
    %9 = arith.andi %arg2, %c3_i64 : i64
    %10 = arith.cmpi ne, %9, %c0_i64 : i64
    fir.if %10 {
      %23 = arith.addi %arg2, %arg2 : i64
      %24 = arith.addi %c2_i64, %c3_i64 : i64
      %25 = fir.shape %c3 : (index) -> !fir.shape<1>
      %26 = fir.declare %1(%25) {uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
      %27 = fir.declare %0 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      %28 = fir.coordinate_of %27, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
      %29 = fir.coordinate_of %28, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
      %30 = fir.array_coor %7(%6) %c2 : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
      %31 = fir.coordinate_of %30, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
      %32 = fir.load %31 : !fir.ref<i16>
      %33 = fir.convert %32 : (i16) -> i64
      fir.store %33 to %29 : !fir.ref<i64>
      %34 = fir.coordinate_of %27, b : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<i32>
      %35 = arith.subi %c4_i64, %arg2 : i64
      %36 = fir.convert %35 : (i64) -> i32
      fir.store %36 to %34 : !fir.ref<i32>
      %37 = fir.embox %27 : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      %38 = fir.convert %37 : (!fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
      %39 = fir.dispatch "m5"(%38 : !fir.class<!fir.type<_QTbase{a:i64}>>) (%7, %24, %23 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, i64, i64) -> !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
      fir.save_result %39 to %26(%25) : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>, !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>
      %40 = fir.load %26 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
      %41 = fir.address_of(@g6) : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
      fir.store %40 to %41 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
      %42 = fir.load %27 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      %43 = fir.address_of(@g7) : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      fir.store %42 to %43 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    }
    cf.br ^bb1(%c0 : index)
  ^bb1(%11: index):  // 2 preds: ^bb0, ^bb2
    %12 = arith.cmpi slt, %11, %c2 : index
    cf.cond_br %12, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %13 = fir.array_coor %7(%6) %c3 : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %14 = fir.coordinate_of %13, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
    %15 = fir.convert %11 : (index) -> i64
    %16 = arith.addi %arg2, %15 : i64
    %17 = fir.convert %16 : (i64) -> i16
    fir.store %17 to %14 : !fir.ref<i16>
    %18 = arith.addi %11, %c1 : index
    cf.br ^bb1(%18 : index)
  ^bb3:  // pred: ^bb1
    %19 = arith.andi %arg2, %c2_i64 : i64
    %20 = arith.cmpi ne, %19, %c0_i64 : i64
    cf.cond_br %20, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %21 = fir.load %7 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    return %21 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
  ^bb5:  // pred: ^bb3
    %22 = fir.load %7 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    return %22 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
  }
  fir.global @g6 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>> {
    %0 = fir.zero_bits !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    fir.has_value %0 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
  }
  fir.global @g7 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> {
    %0 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.has_value %0 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
  func.func @f8(%arg0: i64, %arg1: i64) {
    %c81_i64 = arith.constant 81 : i64
    %0 = fir.alloca !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %1 = fir.alloca !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %c80_i64 = arith.constant 80 : i64
    %c2_i64 = arith.constant 2 : i64
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %2 = fir.alloca !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %3 = fir.alloca !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %c3 = arith.constant 3 : index
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEv9"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%6: index):  // 2 preds: ^bb0, ^bb2
    %7 = arith.cmpi slt, %6, %c3 : index
    cf.cond_br %7, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %8 = fir.coordinate_of %5, %6 : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, index) -> !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %9 = fir.coordinate_of %8, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
    %10 = fir.convert %6 : (index) -> i64
    %11 = arith.addi %arg0, %10 : i64
    %12 = fir.convert %11 : (i64) -> i16
    fir.store %12 to %9 : !fir.ref<i16>
    %13 = arith.addi %6, %c1 : index
    cf.br ^bb1(%13 : index)
  ^bb3:  // pred: ^bb1
    %14 = arith.addi %arg0, %arg0 : i64
    %15 = fir.shape %c3 : (index) -> !fir.shape<1>
    %16 = fir.declare %2(%15) {uniq_name = "_QFEv10"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %17 = fir.call @f0(%5, %14, %arg1) fastmath<contract> : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, i64, i64) -> !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    fir.save_result %17 to %16(%15) : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>, !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>
    %18 = arith.cmpi sgt, %arg1, %c0_i64 : i64
    cf.cond_br %18, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    return
  ^bb5:  // pred: ^bb3
    %19 = arith.andi %arg1, %c3_i64 : i64
    fir.select %19 : i64 [1, ^bb6, 2, ^bb7, unit, ^bb8]
  ^bb6:  // pred: ^bb5
    %20 = arith.andi %arg1, %c2_i64 : i64
    %21 = arith.cmpi ne, %20, %c0_i64 : i64
    cf.cond_br %21, ^bb9, ^bb10
  ^bb7:  // 2 preds: ^bb5, ^bb10
    %22 = arith.subi %c3, %c1 : index
    fir.do_loop %arg2 = %c0 to %22 step %c1 {
      %27 = fir.convert %arg2 : (index) -> i64
      %28 = arith.addi %c80_i64, %27 : i64
      %29 = fir.shape %c3 : (index) -> !fir.shape<1>
      %30 = fir.declare %1(%29) {uniq_name = "_QFEv11"} : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
      %31 = fir.declare %0 {uniq_name = "_QFEv12"} : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      %32 = fir.coordinate_of %31, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
      %33 = fir.coordinate_of %32, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
      %34 = fir.convert %arg2 : (index) -> i64
      %35 = arith.addi %c81_i64, %34 : i64
      fir.store %35 to %33 : !fir.ref<i64>
      %36 = fir.coordinate_of %31, b : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<i32>
      %37 = fir.convert %arg2 : (index) -> i64
      %38 = arith.addi %arg1, %37 : i64
      %39 = fir.convert %38 : (i64) -> i32
      fir.store %39 to %36 : !fir.ref<i32>
      %40 = fir.embox %31 : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      %41 = fir.convert %40 : (!fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
      %42 = fir.dispatch "m13"(%41 : !fir.class<!fir.type<_QTbase{a:i64}>>) (%5, %28, %arg1 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, i64, i64) -> !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
      fir.save_result %42 to %30(%29) : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>, !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, !fir.shape<1>
      %43 = arith.subi %c3, %c1 : index
      fir.do_loop %arg3 = %c0 to %43 step %c1 {
        %45 = fir.coordinate_of %30, %arg3 : (!fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>, index) -> !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
        %46 = fir.load %45 : !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
        %47 = fir.address_of(@g14) : !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
        fir.store %46 to %47 : !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
      }
      %44 = fir.address_of(@g15) : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
      fir.copy %31 to %44 no_overlap : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>, !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    }
    cf.br ^bb8
  ^bb8:  // 2 preds: ^bb5, ^bb7
    %23 = fir.load %16 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %24 = fir.address_of(@g16) : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    fir.store %23 to %24 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %25 = fir.load %5 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    %26 = fir.address_of(@g17) : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    fir.store %25 to %26 : !fir.ref<!fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>>
    return
  ^bb9:  // pred: ^bb6
    return
  ^bb10:  // pred: ^bb6
    cf.br ^bb7
  }
  fir.global @g14 : !fir.type<_QTr5e638e6e8d45{a:i16}> {
    %0 = fir.zero_bits !fir.type<_QTr5e638e6e8d45{a:i16}>
    fir.has_value %0 : !fir.type<_QTr5e638e6e8d45{a:i16}>
  }
  fir.global @g15 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> {
    %0 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.has_value %0 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
  fir.global @g16 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>> {
    %0 = fir.zero_bits !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    fir.has_value %0 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
  }
  fir.global @g17 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>> {
    %0 = fir.zero_bits !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
    fir.has_value %0 : !fir.array<3x!fir.type<_QTr5e638e6e8d45{a:i16}>>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}> dispatch_table {
    fir.dt_entry "m5", @f0
    fir.dt_entry "m13", @f0
  }
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> dispatch_table {
    fir.dt_entry "m5", @f0
    fir.dt_entry "m13", @f0
  }
}
