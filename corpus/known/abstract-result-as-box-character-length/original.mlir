module {
  func.func @f0(%arg0: i64, %arg1: i64) -> !fir.array<3x!fir.char<1>> {
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<3x!fir.char<1>>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2 = fir.declare %0(%1) typeparams %c1 {fortran_attrs = #fir.var_attrs<asynchronous>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<3x!fir.char<1>>>
    %3 = arith.subi %c3, %c1 : index
    fir.do_loop %arg2 = %c0 to %3 step %c1 {
      %6 = fir.coordinate_of %2, %arg2 : (!fir.ref<!fir.array<3x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %7 = fir.convert %arg2 : (index) -> i64
      %8 = arith.addi %arg1, %7 : i64
      %9 = fir.convert %8 : (i64) -> i8
      %10 = fir.undefined !fir.char<1>
      %11 = fir.insert_value %10, %9, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      fir.store %11 to %6 : !fir.ref<!fir.char<1>>
    }
    %4 = arith.subi %c3, %c1 : index
    fir.do_loop %arg2 = %c0 to %4 step %c1 {
      %6 = fir.coordinate_of %2, %arg2 : (!fir.ref<!fir.array<3x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %7 = fir.coordinate_of %2, %c1 : (!fir.ref<!fir.array<3x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %8 = fir.load %7 : !fir.ref<!fir.char<1>>
      %9 = fir.extract_value %8, [0 : index] : (!fir.char<1>) -> i8
      %10 = fir.convert %9 : (i8) -> i64
      %11 = fir.convert %arg2 : (index) -> i64
      %12 = arith.addi %10, %11 : i64
      %13 = fir.convert %12 : (i64) -> i8
      %14 = fir.undefined !fir.char<1>
      %15 = fir.insert_value %14, %13, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      fir.store %15 to %6 : !fir.ref<!fir.char<1>>
    }
    %5 = fir.load %2 : !fir.ref<!fir.array<3x!fir.char<1>>>
    return %5 : !fir.array<3x!fir.char<1>>
  }
  func.func @f2(%arg0: i64, %arg1: i64) -> !fir.type<_QTr4c55207d92cf{a:i32}> {
    %0 = fir.alloca !fir.array<3x!fir.char<1>>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %1 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<asynchronous>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %3 = fir.address_of(@g4) : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.copy %3 to %2 no_overlap : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %4 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %5 = fir.load %4 : !fir.ref<i32>
    %6 = fir.convert %5 : (i32) -> i64
    %7 = fir.shape %c3 : (index) -> !fir.shape<1>
    %8 = fir.declare %0(%7) typeparams %c1 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<3x!fir.char<1>>>
    %9 = fir.address_of(@f0) : (i64, i64) -> !fir.array<3x!fir.char<1>>
    %10 = fir.call %9(%arg0, %6) fastmath<contract> : (i64, i64) -> !fir.array<3x!fir.char<1>>
    fir.save_result %10 to %8(%7) typeparams %c1 : !fir.array<3x!fir.char<1>>, !fir.ref<!fir.array<3x!fir.char<1>>>, !fir.shape<1>, index
    %11 = fir.load %8 : !fir.ref<!fir.array<3x!fir.char<1>>>
    %12 = fir.address_of(@g6) : !fir.ref<!fir.array<3x!fir.char<1>>>
    fir.store %11 to %12 : !fir.ref<!fir.array<3x!fir.char<1>>>
    %13 = fir.load %2 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    return %13 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  fir.global @g4 constant : !fir.type<_QTr4c55207d92cf{a:i32}> {
    %c36_i32 = arith.constant 36 : i32
    %0 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    %1 = fir.insert_value %0, %c36_i32, ["a", !fir.type<_QTr4c55207d92cf{a:i32}>] : (!fir.type<_QTr4c55207d92cf{a:i32}>, i32) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.has_value %1 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  fir.global @g6 : !fir.array<3x!fir.char<1>> {
    %0 = fir.zero_bits !fir.array<3x!fir.char<1>>
    fir.has_value %0 : !fir.array<3x!fir.char<1>>
  }
  func.func @f7(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>) -> !fir.type<_QTrfcadb106c21c{a:complex<f80>}> {
    %c5_i64 = arith.constant 5 : i64
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c-7_i64 = arith.constant -7 : i64
    %0 = fir.alloca !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %1 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 6.300000e+01 : f80
    %cst_0 = arith.constant 6.200000e+01 : f80
    %2 = fir.alloca !fir.type<_QTrfcadb106c21c{a:complex<f80>}>
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.declare %arg2 dummy_scope %3 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>
    %5 = fir.declare %2 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>) -> !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>
    %6 = fir.coordinate_of %5, a : (!fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>) -> !fir.ref<complex<f80>>
    %7 = fir.undefined complex<f80>
    %8 = fir.insert_value %7, %cst_0, [0 : index] : (complex<f80>, f80) -> complex<f80>
    %9 = fir.insert_value %8, %cst, [1 : index] : (complex<f80>, f80) -> complex<f80>
    fir.store %9 to %6 : !fir.ref<complex<f80>>
    %10 = fir.declare %0 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %11 = fir.coordinate_of %10, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %12 = fir.coordinate_of %11, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %13 = arith.muli %arg0, %c-7_i64 : i64
    fir.store %13 to %12 : !fir.ref<i64>
    %14 = fir.coordinate_of %10, b : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<i32>
    %15 = fir.convert %arg1 : (i64) -> i32
    fir.store %15 to %14 : !fir.ref<i32>
    %16 = fir.embox %10 : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %17 = fir.convert %16 : (!fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %18 = fir.dispatch "m11"(%17 : !fir.class<!fir.type<_QTbase{a:i64}>>) (%c1_i64, %arg0 : i64, i64) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.save_result %18 to %1 : !fir.type<_QTr4c55207d92cf{a:i32}>, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %19 = fir.declare %1 {uniq_name = "_QFEv12"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %20 = arith.andi %arg1, %c2_i64 : i64
    %21 = arith.cmpi ne, %20, %c0_i64 : i64
    cf.cond_br %21, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %22 = fir.load %5 : !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>
    fir.store %22 to %4 : !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %23 = fir.coordinate_of %10, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %24 = fir.coordinate_of %23, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %25 = arith.muli %arg0, %c5_i64 : i64
    fir.store %25 to %24 : !fir.ref<i64>
    fir.call @use13(%19) : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %26 = fir.load %10 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %27 = fir.address_of(@g14) : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    fir.store %26 to %27 : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %28 = fir.load %5 : !fir.ref<!fir.type<_QTrfcadb106c21c{a:complex<f80>}>>
    return %28 : !fir.type<_QTrfcadb106c21c{a:complex<f80>}>
  }
  func.func private @use13(!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>)
  fir.global @g14 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> {
    %0 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.has_value %0 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}> dispatch_table {
    fir.dt_entry "m11", @f2
  }
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> dispatch_table {
    fir.dt_entry "m11", @f2
  }
}
