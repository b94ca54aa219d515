module {
  func.func @f0(%arg0: i64, %arg1: i64) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>> {
    %cst = arith.constant 5.000000e+00 : f80
    %cst_0 = arith.constant 4.000000e+00 : f80
    %c4 = arith.constant 4 : index
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.allocmem !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %1 = fir.convert %0 : (!fir.heap<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %2 = fir.shape %c0 : (index) -> !fir.shape<1>
    %3 = fir.zero_bits !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %4 = fir.embox %3(%2) : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>, !fir.shape<1>) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.store %4 to %1 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %5 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %6 = fir.shape %c1 : (index) -> !fir.shape<1>
    %7 = fir.allocmem !fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %8 = fir.zero_bits !fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %9 = arith.subi %c3_i64, %c2_i64 : i64
    %10 = fir.convert %9 : (i64) -> i32
    %11 = fir.insert_value %8, %10, [0 : index, "b", !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>] : (!fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>, i32) -> !fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    fir.store %11 to %7 : !fir.heap<!fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>
    %12 = fir.convert %7 : (!fir.heap<!fir.array<1x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>
    %13 = fir.embox %12(%6) : (!fir.ref<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>>
    %14 = fir.convert %13 : (!fir.box<!fir.heap<!fir.array<?x!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>>>) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.store %14 to %5 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %15 = fir.shape %c4 : (index) -> !fir.shape<1>
    %16 = fir.address_of(@g2) : !fir.ref<!fir.array<4xcomplex<f80>>>
    %17 = fir.declare %16(%15) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<4xcomplex<f80>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xcomplex<f80>>>
    %18 = fir.array_coor %17(%15) %c4 : (!fir.ref<!fir.array<4xcomplex<f80>>>, !fir.shape<1>, index) -> !fir.ref<complex<f80>>
    %19 = fir.undefined complex<f80>
    %20 = fir.insert_value %19, %cst_0, [0 : index] : (complex<f80>, f80) -> complex<f80>
    %21 = fir.insert_value %20, %cst, [1 : index] : (complex<f80>, f80) -> complex<f80>
    fir.store %21 to %18 : !fir.ref<complex<f80>>
    %22 = fir.load %5 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %23 = fir.convert %1 : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>) -> !fir.heap<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    fir.freemem %23 : !fir.heap<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    return %22 : !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
  }
  fir.global @g2 target : !fir.array<4xcomplex<f80>> {
    %0 = fir.zero_bits !fir.array<4xcomplex<f80>>
    fir.has_value %0 : !fir.array<4xcomplex<f80>>
  }
  func.func @f4(%arg0: i64, %arg1: i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
    %c3_i64 = arith.constant 3 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_i64 = arith.constant 0 : i64
    %0 = fir.alloca !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    %c1_i64 = arith.constant 1 : i64
    %1 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %2 = fir.convert %1 : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %3 = fir.address_of(@g5) : !fir.ref<i64>
    %4 = fir.convert %3 : (!fir.ref<i64>) -> i64
    %5 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %4 to %5 : !fir.ref<i64>
    %6 = fir.call @f0(%arg0, %c1_i64) fastmath<contract> : (i64, i64) -> !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>
    fir.save_result %6 to %0 : !fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %7 = fir.address_of(@g5) : !fir.ref<i64>
    %8 = fir.convert %7 : (!fir.ref<i64>) -> i64
    %9 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %8 to %9 : !fir.ref<i64>
    %10 = fir.load %0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %11 = fir.box_addr %10 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %12 = fir.convert %11 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %13 = arith.cmpi ne, %12, %c0_i64 : i64
    %14:3 = fir.box_dims %10, %c0 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> (index, index, index)
    %15 = arith.cmpi sgt, %14#1, %c0 : index
    %16 = arith.andi %13, %15 : i1
    cf.cond_br %16, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %17 = fir.convert %14#0 : (index) -> i64
    %18 = fir.box_elesize %10 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> i64
    %19 = fir.array_coor %10 %14#1 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>, index) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %20 = fir.coordinate_of %19, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %21 = fir.load %20 : !fir.ref<i64>
    %22 = fir.address_of(@g6) : !fir.ref<i64>
    %23 = fir.load %22 : !fir.ref<i64>
    %24 = arith.muli %23, %c3_i64 : i64
    %25 = arith.addi %24, %17 : i64
    %26 = arith.muli %25, %c3_i64 : i64
    %27 = arith.addi %26, %18 : i64
    %28 = arith.muli %27, %c3_i64 : i64
    %29 = arith.addi %28, %21 : i64
    fir.store %29 to %22 : !fir.ref<i64>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %30 = fir.load %0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>>
    %31 = fir.box_addr %30 : (!fir.class<!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>>) -> !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    %32 = fir.convert %31 : (!fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>) -> i64
    %33 = arith.cmpi ne, %32, %c0_i64 : i64
    cf.cond_br %33, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    fir.freemem %31 : !fir.heap<!fir.array<?x!fir.type<_QTbase{a:i64}>>>
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %34 = fir.load %2 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %35 = fir.convert %2 : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %35 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %34 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.global @g5 target : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  fir.global @g6 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
}
