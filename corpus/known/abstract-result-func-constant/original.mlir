module {
  func.func @f0(%arg0: i64) -> !fir.type<_QTr5e638e6e8d45{a:i16}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
    %c2_i16 = arith.constant 2 : i16
    %0 = fir.alloca !fir.type<_QTr5e638e6e8d45{a:i16}>
    %1 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
    fir.store %c2_i16 to %1 : !fir.ref<i16>
    %2 = fir.load %0 : !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
    return %2 : !fir.type<_QTr5e638e6e8d45{a:i16}>
  }
  func.func @f1(%arg0: i64, %arg1: i64) -> !fir.array<3x3xi128> {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTr5e638e6e8d45{a:i16}>
    %c1_i64 = arith.constant 1 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c9 = arith.constant 9 : index
    %1 = fir.alloca !fir.array<3x3xi128>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3, %c3 : (index, index) -> !fir.shape<2>
    %3 = fir.declare %1(%2) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<3x3xi128>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x3xi128>>
    %4 = fir.convert %3 : (!fir.ref<!fir.array<3x3xi128>>) -> !fir.ref<!fir.array<?xi128>>
    %5 = arith.subi %c9, %c1 : index
    fir.do_loop %arg2 = %c0 to %5 step %c1 {
      %15 = fir.coordinate_of %4, %arg2 : (!fir.ref<!fir.array<?xi128>>, index) -> !fir.ref<i128>
      %16 = fir.convert %arg2 : (index) -> i64
      %17 = arith.addi %arg1, %16 : i64
      %18 = fir.convert %17 : (i64) -> i128
      fir.store %18 to %15 : !fir.ref<i128>
    }
    %6 = fir.call @f0(%c1_i64) proc_attrs<bind_c> : (i64) -> !fir.type<_QTr5e638e6e8d45{a:i16}>
    fir.save_result %6 to %0 : !fir.type<_QTr5e638e6e8d45{a:i16}>, !fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>
    %7 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr5e638e6e8d45{a:i16}>>) -> !fir.ref<i16>
    %8 = fir.load %7 : !fir.ref<i16>
    %9 = fir.convert %8 : (i16) -> i64
    %10 = fir.address_of(@g3) : !fir.ref<i64>
    %11 = fir.load %10 : !fir.ref<i64>
    %12 = arith.muli %11, %c3_i64 : i64
    %13 = arith.addi %12, %9 : i64
    fir.store %13 to %10 : !fir.ref<i64>
    %14 = fir.load %3 : !fir.ref<!fir.array<3x3xi128>>
    return %14 : !fir.array<3x3xi128>
  }
  fir.global @g3 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f4(%arg0: i64, %arg1: i64) -> !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}> {
    %0 = fir.alloca !fir.array<3x3xi128>
    %c3 = arith.constant 3 : index
    %c46_i64 = arith.constant 46 : i64
    %c45_i64 = arith.constant 45 : i64
    %c44_i16 = arith.constant 44 : i16
    %c43_i64 = arith.constant 43 : i64
    %1 = fir.alloca !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
    %2 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>) -> !fir.ref<i8>
    %3 = arith.addi %arg1, %c43_i64 : i64
    %4 = fir.convert %3 : (i64) -> i8
    fir.store %4 to %2 : !fir.ref<i8>
    %5 = fir.coordinate_of %1, b : (!fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>) -> !fir.ref<i16>
    fir.store %c44_i16 to %5 : !fir.ref<i16>
    %6 = fir.coordinate_of %1, c : (!fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>) -> !fir.ref<i16>
    %7 = fir.convert %arg1 : (i64) -> i16
    fir.store %7 to %6 : !fir.ref<i16>
    %8 = arith.subi %c46_i64, %c45_i64 : i64
    %9 = fir.shape %c3, %c3 : (index, index) -> !fir.shape<2>
    %f = constant @f1 : (i64, i64) -> !fir.array<3x3xi128>
    %10 = fir.call %f(%8, %arg0) : (i64, i64) -> !fir.array<3x3xi128>
    fir.save_result %10 to %0(%9) : !fir.array<3x3xi128>, !fir.ref<!fir.array<3x3xi128>>, !fir.shape<2>
    %11 = fir.load %0 : !fir.ref<!fir.array<3x3xi128>>
    %12 = fir.address_of(@g5) : !fir.ref<!fir.array<3x3xi128>>
    fir.store %11 to %12 : !fir.ref<!fir.array<3x3xi128>>
    %13 = fir.load %1 : !fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>
    return %13 : !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
  }
  fir.global @g5 : !fir.array<3x3xi128> {
    %0 = fir.zero_bits !fir.array<3x3xi128>
    fir.has_value %0 : !fir.array<3x3xi128>
  }
  func.func @f6(%arg0: i64) -> !fir.type<_QTr4c55207d92cf{a:i32}> {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c75_i64 = arith.constant 75 : i64
    %c74_i64 = arith.constant 74 : i64
    %0 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %1 = fir.alloca !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
    %c73_i64 = arith.constant 73 : i64
    %2 = fir.alloca !fir.box<!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>>
    %3 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv7"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %5 = fir.embox %4 : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.box<!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>>
    fir.store %5 to %2 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>>>
    %6 = fir.load %2 : !fir.ref<!fir.box<!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>>>
    %7 = fir.box_addr %6 : (!fir.box<!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>>) -> !fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %8 = fir.convert %7 : (!fir.ptr<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %9 = fir.address_of(@g8) : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.copy %9 to %4 no_overlap : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %10 = fir.call @f4(%arg0, %c73_i64) : (i64, i64) -> !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
    fir.save_result %10 to %1 : !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>, !fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>
    %11 = fir.coordinate_of %8, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %12 = fir.convert %arg0 : (i64) -> i32
    fir.store %12 to %11 : !fir.ref<i32>
    %13 = fir.load %1 : !fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>
    %14 = fir.address_of(@g9) : !fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>
    fir.store %13 to %14 : !fir.ref<!fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>>
    %15 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %16 = arith.subi %c75_i64, %c74_i64 : i64
    %17 = fir.convert %16 : (i64) -> i32
    fir.store %17 to %15 : !fir.ref<i32>
    %18 = arith.andi %arg0, %c1_i64 : i64
    %19 = arith.cmpi ne, %18, %c0_i64 : i64
    cf.cond_br %19, ^bb1(%4 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>), ^bb1(%0 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>)
  ^bb1(%20: !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>):  // 2 preds: ^bb0, ^bb0
    %21 = fir.load %20 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %22 = fir.load %0 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %23 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.store %22 to %23 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    return %21 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  fir.global @g8 constant : !fir.type<_QTr4c55207d92cf{a:i32}> {
    %c82_i32 = arith.constant 82 : i32
    %0 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    %1 = fir.insert_value %0, %c82_i32, ["a", !fir.type<_QTr4c55207d92cf{a:i32}>] : (!fir.type<_QTr4c55207d92cf{a:i32}>, i32) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.has_value %1 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  fir.global @g9 : !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}> {
    %0 = fir.zero_bits !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
    fir.has_value %0 : !fir.type<_QTr6c55e1f28f69{a:i8,b:i16,c:i16}>
  }
  fir.global @g10 : !fir.type<_QTr4c55207d92cf{a:i32}> {
    %0 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.has_value %0 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
}
