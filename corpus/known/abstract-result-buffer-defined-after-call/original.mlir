module {
  func.func private @f0(i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.array<2xi64>
  func.func @f1(%arg0: i64 {fir.bindc_name = "a2"}, %arg1: i64) -> !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
    %c2 = arith.constant 2 : index
    %c5_i64 = arith.constant 5 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %1 = fir.alloca !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
    %2 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>) -> !fir.ref<!fir.array<3xi32>>
    %3 = fir.zero_bits !fir.array<3xi32>
    %4 = fir.convert %arg1 : (i64) -> i32
    %5 = fir.insert_value %3, %4, [2 : index] : (!fir.array<3xi32>, i32) -> !fir.array<3xi32>
    fir.store %5 to %2 : !fir.ref<!fir.array<3xi32>>
    %6 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %7 = arith.muli %c3_i64, %c5_i64 : i64
    %8 = fir.convert %7 : (i64) -> i32
    fir.store %8 to %6 : !fir.ref<i32>
    %9 = fir.call @f0(%arg1, %0) proc_attrs<non_recursive> : (i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.array<2xi64>
    %10 = fir.shape %c2 : (index) -> !fir.shape<1>
    %11 = fir.alloca !fir.array<2xi64>
    fir.save_result %9 to %11(%10) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    fir.call @use3(%11) : (!fir.ref<!fir.array<2xi64>>) -> ()
    %12 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %13 = fir.load %12 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.address_of(@g4) : !fir.ref<i64>
    %16 = fir.load %15 : !fir.ref<i64>
    %17 = arith.muli %16, %c3_i64 : i64
    %18 = arith.addi %17, %14 : i64
    fir.store %18 to %15 : !fir.ref<i64>
    %19 = fir.load %1 : !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    return %19 : !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
  }
  func.func private @use3(!fir.ref<!fir.array<2xi64>>)
  fir.global @g4 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f5(%arg0: i64 {fir.bindc_name = "a6"}, %arg1: i64 {fir.bindc_name = "a7"}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = fir.alloca !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %c38_i64 = arith.constant 38 : i64
    %c37_i64 = arith.constant 37 : i64
    %1 = fir.alloca !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
    %c3_i64 = arith.constant 3 : i64
    %c-7_i64 = arith.constant -7 : i64
    %2 = arith.muli %arg0, %c-7_i64 : i64
    %3 = fir.call @f1(%arg1, %c3_i64) proc_attrs<bind_c> : (i64, i64) -> !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
    fir.save_result %3 to %1 : !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>, !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    %4 = arith.subi %c38_i64, %c37_i64 : i64
    %5 = arith.muli %4, %c3_i64 : i64
    %6 = fir.address_of(@g8) : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    fir.copy %6 to %0 no_overlap : !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>, !fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %7 = fir.embox %0 : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>
    %8 = fir.convert %7 : (!fir.box<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    %9 = fir.dispatch "m9"(%8 : !fir.class<!fir.type<_QTbase{a:i64}>>) (%5, %arg0 : i64, i64) -> !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}> proc_attrs <bind_c>
    %10 = fir.alloca !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
    fir.save_result %9 to %10 : !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>, !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    %11 = fir.coordinate_of %10, a : (!fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>) -> !fir.ref<!fir.array<3xi32>>
    %12 = arith.subi %c3, %c1 : index
    fir.do_loop %arg2 = %c0 to %12 step %c1 {
      %31 = fir.coordinate_of %11, %arg2 : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %32 = fir.load %31 : !fir.ref<i32>
      %33 = fir.convert %32 : (i32) -> i64
      %34 = fir.address_of(@g4) : !fir.ref<i64>
      %35 = fir.load %34 : !fir.ref<i64>
      %36 = arith.muli %35, %c3_i64 : i64
      %37 = arith.addi %36, %33 : i64
      fir.store %37 to %34 : !fir.ref<i64>
    }
    %13 = fir.coordinate_of %0, base : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %14 = fir.coordinate_of %13, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %15 = fir.load %14 : !fir.ref<i64>
    %16 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>>) -> !fir.ref<i32>
    %17 = fir.load %16 : !fir.ref<i32>
    %18 = fir.convert %17 : (i32) -> i64
    %19 = fir.load %1 : !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    %20 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    fir.store %19 to %20 : !fir.ref<!fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>>
    %21 = fir.address_of(@g4) : !fir.ref<i64>
    %22 = fir.load %21 : !fir.ref<i64>
    %23 = arith.muli %22, %c3_i64 : i64
    %24 = arith.addi %23, %2 : i64
    %25 = arith.muli %24, %c3_i64 : i64
    %26 = arith.addi %25, %4 : i64
    %27 = arith.muli %26, %c3_i64 : i64
    %28 = arith.addi %27, %15 : i64
    %29 = arith.muli %28, %c3_i64 : i64
    %30 = arith.addi %29, %18 : i64
    fir.store %30 to %21 : !fir.ref<i64>
    return
  }
  fir.global @g8 constant : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> {
    %c49_i32 = arith.constant 49 : i32
    %0 = fir.zero_bits !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    %1 = fir.insert_value %0, %c49_i32, ["b", !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>] : (!fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>, i32) -> !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
    fir.has_value %1 : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
  fir.global @g10 : !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}> {
    %0 = fir.zero_bits !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
    fir.has_value %0 : !fir.type<_QTr8059c4023fc4{a:!fir.array<3xi32>}>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}> dispatch_table {
    fir.dt_entry "m9", @f1
  }
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}> dispatch_table {
    fir.dt_entry "m9", @f1
  }
}
