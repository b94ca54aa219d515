module {
  func.func @f0(%arg0: i64, %arg1: i64, %arg2: i8 {llvm.zeroext}) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}> {
    %0 = fir.alloca !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    %1 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>) -> !fir.ref<i64>
    %2 = fir.convert %arg2 : (i8) -> i64
    fir.store %2 to %1 : !fir.ref<i64>
    %3 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>) -> !fir.ref<i64>
    %4 = fir.convert %arg2 : (i8) -> i64
    fir.store %4 to %3 : !fir.ref<i64>
    %5 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>) -> !fir.ref<i64>
    %6 = fir.convert %arg2 : (i8) -> i64
    fir.store %6 to %5 : !fir.ref<i64>
    %7 = fir.load %0 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    return %7 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
  }
  func.func @f1(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>> {fir.target}) {
    %0 = fir.alloca !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    %c15_i8 = arith.constant 15 : i8
    %c1_i64 = arith.constant 1 : i64
    %1 = fir.declare %arg2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %2 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>) -> !fir.ref<i64>
    %3 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %4 = fir.load %3 : !fir.ref<i32>
    %5 = fir.convert %4 : (i32) -> i64
    fir.store %5 to %2 : !fir.ref<i64>
    %6 = fir.coordinate_of %0, b : (!fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>) -> !fir.ref<i64>
    %7 = arith.addi %arg1, %arg1 : i64
    fir.store %7 to %6 : !fir.ref<i64>
    %8 = fir.call @f0(%c1_i64, %arg0, %c15_i8) fastmath<contract> : (i64, i64, i8 {llvm.zeroext}) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.save_result %8 to %0 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>, !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %9 = fir.load %0 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %10 = fir.address_of(@g3) : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    fir.store %9 to %10 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    return
  }
  fir.global @g3 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}> {
    %0 = fir.zero_bits !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.has_value %0 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
  }
  func.func @f4(%arg0: !fir.ref<!fir.array<3xi64>> {fir.target}, %arg1: !fir.ref<!fir.array<2xi64>>, %arg2: i64) {
    %0 = fir.alloca (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %c-7_i64 = arith.constant -7 : i64
    %1 = fir.alloca (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %c38_i32 = arith.constant 38 : i32
    %2 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %c37_i64 = arith.constant 37 : i64
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %arg0(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi64>>
    %5 = fir.shape %c2 : (index) -> !fir.shape<1>
    %6 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    %7 = fir.insert_value %6, %c38_i32, ["a", !fir.type<_QTr4c55207d92cf{a:i32}>] : (!fir.type<_QTr4c55207d92cf{a:i32}>, i32) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.store %7 to %2 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %8 = fir.address_of(@f1) : (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %9 = fir.convert %8 : ((i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()) -> (() -> ())
    %10 = fir.convert %9 : (() -> ()) -> ((i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ())
    fir.store %10 to %1 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()>
    %11 = fir.load %1 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()>
    fir.call %11(%arg2, %c37_i64, %2) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %12 = arith.muli %arg2, %c-7_i64 : i64
    %13 = fir.address_of(@f1) : (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    fir.store %13 to %0 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()>
    %14 = fir.load %0 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()>
    fir.call %14(%arg2, %12, %2) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %15 = fir.load %2 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    %16 = fir.address_of(@g6) : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.store %15 to %16 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    return
  }
  fir.global @g6 : !fir.type<_QTr4c55207d92cf{a:i32}> {
    %0 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.has_value %0 : !fir.type<_QTr4c55207d92cf{a:i32}>
  }
  func.func @f7(%arg0: !fir.ref<!fir.array<3xi64>> {fir.target}, %arg1: i64) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.alloca (i64, i64, i8) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    %1 = fir.alloca !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    %c72_i32 = arith.constant 72 : i32
    %2 = fir.alloca !fir.type<_QTr4c55207d92cf{a:i32}>
    %c3_i64 = arith.constant 3 : i64
    %c71_i64 = arith.constant 71 : i64
    %c1_i64 = arith.constant 1 : i64
    %3 = fir.alloca !fir.array<2xi64>
    %c2 = arith.constant 2 : index
    %c-7_i64 = arith.constant -7 : i64
    %4 = fir.alloca !fir.array<3xi64>
    %c70_i64 = arith.constant 70 : i64
    %c3 = arith.constant 3 : index
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %arg0(%5) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi64>>
    %7 = fir.array_coor %6(%5) %c3 : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    %8 = arith.xori %arg1, %c70_i64 : i64
    fir.store %8 to %7 : !fir.ref<i64>
    %9 = fir.shape %c3 : (index) -> !fir.shape<1>
    %10 = fir.zero_bits !fir.array<3xi64>
    %11 = arith.muli %arg1, %c-7_i64 : i64
    %12 = fir.insert_value %10, %11, [0 : index] : (!fir.array<3xi64>, i64) -> !fir.array<3xi64>
    fir.store %12 to %4 : !fir.ref<!fir.array<3xi64>>
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14 = fir.zero_bits !fir.array<2xi64>
    %15 = fir.insert_value %14, %arg1, [1 : index] : (!fir.array<2xi64>, i64) -> !fir.array<2xi64>
    fir.store %15 to %3 : !fir.ref<!fir.array<2xi64>>
    fir.call @f4(%4, %3, %arg1) fastmath<contract> : (!fir.ref<!fir.array<3xi64>>, !fir.ref<!fir.array<2xi64>>, i64) -> ()
    %16 = arith.muli %c71_i64, %c3_i64 : i64
    %17 = fir.zero_bits !fir.type<_QTr4c55207d92cf{a:i32}>
    %18 = fir.insert_value %17, %c72_i32, ["a", !fir.type<_QTr4c55207d92cf{a:i32}>] : (!fir.type<_QTr4c55207d92cf{a:i32}>, i32) -> !fir.type<_QTr4c55207d92cf{a:i32}>
    fir.store %18 to %2 : !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>
    fir.call @f1(%c1_i64, %16, %2) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> ()
    %19 = arith.addi %arg1, %arg1 : i64
    %20 = fir.convert %arg1 : (i64) -> i8
    %21 = fir.zero_bits !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    %22 = fir.insert_value %21, %arg1, ["a", !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>] : (!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>, i64) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.store %22 to %1 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %23 = fir.address_of(@f0) : (i64, i64, i8) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.store %23 to %0 : !fir.ref<(i64, i64, i8) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %24 = fir.load %0 : !fir.ref<(i64, i64, i8) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %25 = fir.call %24(%arg1, %19, %20) fastmath<contract> : (i64, i64, i8 {llvm.zeroext}) -> !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.save_result %25 to %1 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>, !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %26 = fir.load %1 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %27 = fir.address_of(@g9) : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    fir.store %26 to %27 : !fir.ref<!fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>>
    %28 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTr4c55207d92cf{a:i32}>>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = fir.convert %29 : (i32) -> i64
    %31 = fir.coordinate_of %3, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %32 = fir.load %31 : !fir.ref<i64>
    %33 = fir.coordinate_of %3, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %34 = fir.load %33 : !fir.ref<i64>
    %35 = fir.load %4 : !fir.ref<!fir.array<3xi64>>
    %36 = fir.address_of(@g10) : !fir.ref<!fir.array<3xi64>>
    fir.store %35 to %36 : !fir.ref<!fir.array<3xi64>>
    %37 = fir.address_of(@g11) : !fir.ref<i64>
    %38 = fir.load %37 : !fir.ref<i64>
    %39 = arith.muli %38, %c3_i64 : i64
    %40 = arith.addi %39, %30 : i64
    %41 = arith.muli %40, %c3_i64 : i64
    %42 = arith.addi %41, %32 : i64
    %43 = arith.muli %42, %c3_i64 : i64
    %44 = arith.addi %43, %34 : i64
    fir.store %44 to %37 : !fir.ref<i64>
    return
  }
  fir.global @g9 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}> {
    %0 = fir.zero_bits !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
    fir.has_value %0 : !fir.type<_QTr5696cd0c79f3{a:i64,b:i64}>
  }
  fir.global @g10 : !fir.array<3xi64> {
    %0 = fir.zero_bits !fir.array<3xi64>
    fir.has_value %0 : !fir.array<3xi64>
  }
  fir.global @g11 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
