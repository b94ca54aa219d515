module {
  func.func @f0() -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}> {
    %c6_i64 = arith.constant 6 : i64
    %c5_i64 = arith.constant 5 : i64
    %c4_i64 = arith.constant 4 : i64
    %c3_i32 = arith.constant 3 : i32
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = fir.alloca !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %1 = fir.declare %0 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %2 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.array<3xi64>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%3: index):  // 2 preds: ^bb0, ^bb2
    %4 = arith.cmpi slt, %3, %c3 : index
    cf.cond_br %4, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %5 = fir.coordinate_of %2, %3 : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
    %6 = fir.convert %3 : (index) -> i64
    %7 = arith.addi %c2_i64, %6 : i64
    fir.store %7 to %5 : !fir.ref<i64>
    %8 = arith.addi %3, %c1 : index
    cf.br ^bb1(%8 : index)
  ^bb3:  // pred: ^bb1
    %9 = fir.coordinate_of %1, b : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i32>
    fir.store %c3_i32 to %9 : !fir.ref<i32>
    %10 = fir.coordinate_of %1, c : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i8>
    %11 = fir.convert %c4_i64 : (i64) -> i8
    fir.store %11 to %10 : !fir.ref<i8>
    %12 = fir.coordinate_of %1, c : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i8>
    %13 = arith.subi %c6_i64, %c5_i64 : i64
    %14 = fir.convert %13 : (i64) -> i8
    fir.store %14 to %12 : !fir.ref<i8>
    %15 = fir.load %1 : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    return %15 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
  }
  func.func @f2(%arg0: !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, %arg3: i64) {
    %c3_i64 = arith.constant 3 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 {uniq_name = "_QFEv3"} : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %2 = fir.declare %arg2 dummy_scope %0 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %3 = fir.address_of(@f0) : () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %4 = fir.address_of(@g5) : !fir.ref<() -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    fir.store %3 to %4 : !fir.ref<() -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %5 = fir.load %4 : !fir.ref<() -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %6 = fir.call %5() fastmath<contract> : () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %7 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.array<3xi64>>
    %8 = fir.coordinate_of %7, %c0 : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
    %9 = fir.load %8 : !fir.ref<i64>
    fir.save_result %6 to %2 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %10 = fir.coordinate_of %2, b : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i32>
    %11 = fir.coordinate_of %2, c : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i8>
    %12 = fir.load %11 : !fir.ref<i8>
    %13 = fir.convert %12 : (i8) -> i64
    %14 = fir.convert %13 : (i64) -> i32
    fir.store %14 to %10 : !fir.ref<i32>
    %15 = fir.call @f0() proc_attrs<non_recursive> fastmath<contract> : () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    fir.save_result %15 to %1 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %16 = fir.address_of(@g6) : !fir.ref<i64>
    %17 = fir.load %16 : !fir.ref<i64>
    %18 = arith.muli %17, %c3_i64 : i64
    %19 = arith.addi %18, %9 : i64
    fir.store %19 to %16 : !fir.ref<i64>
    return
  }
  fir.global @g5 : () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}> {
    %0 = fir.zero_bits () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    fir.has_value %0 : () -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
  }
  fir.global @g6 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f7() -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}> {
    %c74_i64 = arith.constant 74 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %c73_i64 = arith.constant 73 : i64
    %c72_i64 = arith.constant 72 : i64
    %c0_i64 = arith.constant 0 : i64
    %c71_i8 = arith.constant 71 : i8
    %c70_i64 = arith.constant 70 : i64
    %c69_i64 = arith.constant 69 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %1 = fir.alloca !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %2 = fir.declare %1 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %3 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.array<3xi64>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%4: index):  // 2 preds: ^bb0, ^bb2
    %5 = arith.cmpi slt, %4, %c3 : index
    cf.cond_br %5, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %6 = fir.coordinate_of %3, %4 : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
    %7 = fir.convert %4 : (index) -> i64
    %8 = arith.addi %c69_i64, %7 : i64
    fir.store %8 to %6 : !fir.ref<i64>
    %9 = arith.addi %4, %c1 : index
    cf.br ^bb1(%9 : index)
  ^bb3:  // pred: ^bb1
    %10 = fir.coordinate_of %2, b : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i32>
    %11 = fir.convert %c70_i64 : (i64) -> i32
    fir.store %11 to %10 : !fir.ref<i32>
    %12 = fir.coordinate_of %2, c : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<i8>
    fir.store %c71_i8 to %12 : !fir.ref<i8>
    %13 = arith.xori %c72_i64, %c73_i64 : i64
    %14 = fir.declare %0 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>) -> !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %15 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    fir.copy %15 to %14 no_overlap : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %16 = fir.address_of(@f2) : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()
    %17 = fir.address_of(@g11) : !fir.ref<(!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()>
    fir.store %16 to %17 : !fir.ref<(!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()>
    %18 = fir.load %17 : !fir.ref<(!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()>
    fir.call %18(%2, %13, %14, %c0_i64) proc_attrs<non_recursive> fastmath<contract> : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()
    fir.call @f2(%14, %c74_i64, %2, %c3_i64) fastmath<contract> : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()
    %19 = fir.load %14 : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %20 = fir.address_of(@g12) : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    fir.store %19 to %20 : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    %21 = fir.load %2 : !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>
    return %21 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
  }
  fir.global @g10 constant : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}> {
    %c99_i64 = arith.constant 99 : i64
    %0 = fir.zero_bits !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    %1 = fir.insert_value %0, %c99_i64, ["a", !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>, 0 : index] : (!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>, i64) -> !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    fir.has_value %1 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
  }
  fir.global @g11 : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> () {
    %0 = fir.address_of(@f2) : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()
    fir.has_value %0 : (!fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64, !fir.ref<!fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>>, i64) -> ()
  }
  fir.global @g12 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
    fir.has_value %0 : !fir.type<_QTrf23f9a8bc6c8{a:!fir.array<3xi64>,b:i32,c:i8}>
  }
}
