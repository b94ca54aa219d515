module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>>} {
  func.func @f0(%arg0: i64) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.zero_bits !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %3 = fir.embox %2(%1) : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>, !fir.shape<1>) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.store %3 to %0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %4 = fir.declare %0 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %5 = fir.declare %4 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %6 = fir.shape_shift %c0, %c3 : (index, index) -> !fir.shapeshift<1>
    %7 = fir.allocmem !fir.array<3x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%8: index):  // 2 preds: ^bb0, ^bb2
    %9 = arith.cmpi slt, %8, %c3 : index
    cf.cond_br %9, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %10 = fir.coordinate_of %7, %8 : (!fir.heap<!fir.array<3x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>, index) -> !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %11 = fir.coordinate_of %10, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %12 = fir.coordinate_of %11, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %13 = fir.convert %8 : (index) -> i64
    %14 = arith.addi %arg0, %13 : i64
    fir.store %14 to %12 : !fir.ref<i64>
    %15 = fir.coordinate_of %10, b : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<i32>
    %16 = fir.convert %8 : (index) -> i64
    %17 = arith.addi %arg0, %16 : i64
    %18 = fir.convert %17 : (i64) -> i32
    fir.store %18 to %15 : !fir.ref<i32>
    %19 = arith.addi %8, %c1 : index
    cf.br ^bb1(%19 : index)
  ^bb3:  // pred: ^bb1
    %20 = fir.convert %7 : (!fir.heap<!fir.array<3x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>
    %21 = fir.embox %20(%6) : (!fir.ref<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>, !fir.shapeshift<1>) -> !fir.box<!fir.heap<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>>
    %22 = fir.convert %21 : (!fir.box<!fir.heap<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>>) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.store %22 to %5 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %23 = fir.shape %c3 : (index) -> !fir.shape<1>
    %24 = fir.allocmem !fir.array<3x!fir.type<_QTbase{a:i64}>>
    cf.br ^bb4(%c0 : index)
  ^bb4(%25: index):  // 2 preds: ^bb3, ^bb5
    %26 = arith.cmpi slt, %25, %c3 : index
    cf.cond_br %26, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %27 = fir.coordinate_of %24, %25 : (!fir.heap<!fir.array<3x!fir.type<_QTbase{a:i64}>>>, index) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %28 = fir.address_of(@g3) : !fir.ref<!fir.type<_QTbase{a:i64}>>
    fir.copy %28 to %27 no_overlap : !fir.ref<!fir.type<_QTbase{a:i64}>>, !fir.ref<!fir.type<_QTbase{a:i64}>>
    %29 = arith.addi %25, %c1 : index
    cf.br ^bb4(%29 : index)
  ^bb6:  // pred: ^bb4
    %30 = fir.convert %24 : (!fir.heap<!fir.array<3x!fir.type<_QTbase{a:i64}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %31 = fir.embox %30(%23) : (!fir.ref<!fir.array<?x!fir.type<_QTbase{a:i64}>>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %32 = fir.convert %31 : (!fir.box<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.store %32 to %4 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %33 = fir.load %5 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    return %33 : !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
  }
  fir.global @g3 constant : !fir.type<_QTbase{a:i64}> {
    %c41_i64 = arith.constant 41 : i64
    %0 = fir.zero_bits !fir.type<_QTbase{a:i64}>
    %1 = fir.insert_value %0, %c41_i64, ["a", !fir.type<_QTbase{a:i64}>] : (!fir.type<_QTbase{a:i64}>, i64) -> !fir.type<_QTbase{a:i64}>
    fir.has_value %1 : !fir.type<_QTbase{a:i64}>
  }
  func.func @f4(%arg0: i64) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    %c-1_i64 = arith.constant -1 : i64
    %c0_i64 = arith.constant 0 : i64
    %1 = fir.alloca !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %c3_i64 = arith.constant 3 : i64
    %2 = fir.call @f0(%c3_i64) fastmath<contract> : (i64) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.save_result %2 to %1 : !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %3 = fir.declare %1 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %4 = arith.cmpi eq, %c0_i64, %c-1_i64 : i64
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.call @_FortranAStopStatement(%c1_i32, %false, %false) : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    %5 = fir.call @f0(%c0_i64) fastmath<contract> : (i64) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.save_result %5 to %0 : !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %6 = fir.declare %0 {uniq_name = "_QFEv6"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %7 = fir.load %6 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %8 = fir.box_addr %7 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %9 = fir.convert %8 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %10 = arith.cmpi ne, %9, %c0_i64 : i64
    %11:3 = fir.box_dims %7, %c0 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> (index, index, index)
    %12 = arith.cmpi sgt, %11#1, %c0 : index
    %13 = arith.andi %10, %12 : i1
    cf.cond_br %13, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %14 = fir.convert %11#0 : (index) -> i64
    %15 = fir.box_elesize %7 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> i64
    %16 = fir.array_coor %7 %11#1 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %17 = fir.coordinate_of %16, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %18 = fir.load %17 : !fir.ref<i64>
    %19 = fir.address_of(@g7) : !fir.ref<i64>
    %20 = fir.load %19 : !fir.ref<i64>
    %21 = arith.muli %20, %c3_i64 : i64
    %22 = arith.addi %21, %14 : i64
    %23 = arith.muli %22, %c3_i64 : i64
    %24 = arith.addi %23, %15 : i64
    %25 = arith.muli %24, %c3_i64 : i64
    %26 = arith.addi %25, %18 : i64
    fir.store %26 to %19 : !fir.ref<i64>
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %27 = fir.load %3 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %28 = fir.box_addr %27 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %29 = fir.convert %28 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %30 = arith.cmpi ne, %29, %c0_i64 : i64
    %31:3 = fir.box_dims %27, %c0 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> (index, index, index)
    %32 = arith.cmpi sgt, %31#1, %c0 : index
    %33 = arith.andi %30, %32 : i1
    cf.cond_br %33, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %34 = fir.convert %31#1 : (index) -> i64
    %35 = fir.box_elesize %27 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> i64
    %36 = fir.array_coor %27 %31#1 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %37 = fir.coordinate_of %36, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %38 = fir.load %37 : !fir.ref<i64>
    %39 = fir.address_of(@g7) : !fir.ref<i64>
    %40 = fir.load %39 : !fir.ref<i64>
    %41 = arith.muli %40, %c3_i64 : i64
    %42 = arith.addi %41, %34 : i64
    %43 = arith.muli %42, %c3_i64 : i64
    %44 = arith.addi %43, %35 : i64
    %45 = arith.muli %44, %c3_i64 : i64
    %46 = arith.addi %45, %38 : i64
    fir.store %46 to %39 : !fir.ref<i64>
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %47 = fir.load %6 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %48 = fir.box_addr %47 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %49 = fir.convert %48 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %50 = arith.cmpi ne, %49, %c0_i64 : i64
    cf.cond_br %50, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    fir.freemem %48 : !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    cf.br ^bb8
  ^bb8:  // 2 preds: ^bb6, ^bb7
    %51 = fir.load %3 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %52 = fir.box_addr %51 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %53 = fir.convert %52 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %54 = arith.cmpi ne, %53, %c0_i64 : i64
    cf.cond_br %54, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    fir.freemem %52 : !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    cf.br ^bb10
  ^bb10:  // 2 preds: ^bb8, ^bb9
    return
  }
  func.func private @_FortranAStopStatement(i32, i1, i1)
  fir.global @g7 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
}
