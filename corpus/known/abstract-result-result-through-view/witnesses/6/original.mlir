module {
  func.func @f0(%arg0: i64) -> !fir.array<1xi32> {
    %0 = fir.alloca !fir.array<1xi32>
    %c4_i64 = arith.constant 4 : i64
    %c3_i64 = arith.constant 3 : i64
    %c-7_i64 = arith.constant -7 : i64
    %c2_i64 = arith.constant 2 : i64
    %1 = fir.alloca !fir.array<1xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = fir.shape_shift %c0, %c1 : (index, index) -> !fir.shapeshift<1>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<1xi32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<1xi32>>
    %4 = fir.declare %3(%2) {uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<1xi32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<1xi32>>
    %5 = fir.zero_bits !fir.array<1xi32>
    %6 = arith.muli %c2_i64, %c-7_i64 : i64
    %7 = fir.convert %6 : (i64) -> i32
    %8 = fir.insert_value %5, %7, [0 : index] : (!fir.array<1xi32>, i32) -> !fir.array<1xi32>
    fir.store %8 to %3 : !fir.ref<!fir.array<1xi32>>
    %9 = fir.coordinate_of %4, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %10 = arith.xori %c3_i64, %c4_i64 : i64
    %11 = fir.convert %10 : (i64) -> i32
    fir.store %11 to %9 : !fir.ref<i32>
    %12 = fir.shape %c1 : (index) -> !fir.shape<1>
    %13 = fir.declare %0(%12) {uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<1xi32>>
    %14 = fir.zero_bits !fir.array<1xi32>
    %15 = fir.array_coor %4(%2) %c0 : (!fir.ref<!fir.array<1xi32>>, !fir.shapeshift<1>, index) -> !fir.ref<i32>
    %16 = fir.load %15 : !fir.ref<i32>
    %17 = fir.convert %16 : (i32) -> i64
    %18 = fir.convert %17 : (i64) -> i32
    %19 = fir.insert_value %14, %18, [0 : index] : (!fir.array<1xi32>, i32) -> !fir.array<1xi32>
    fir.store %19 to %13 : !fir.ref<!fir.array<1xi32>>
    %20 = fir.load %13 : !fir.ref<!fir.array<1xi32>>
    %21 = fir.coordinate_of %13, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %22 = fir.load %21 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> i64
    %24 = fir.address_of(@g4) : !fir.ref<i64>
    %25 = fir.load %24 : !fir.ref<i64>
    %26 = arith.muli %25, %c3_i64 : i64
    %27 = arith.addi %26, %23 : i64
    fir.store %27 to %24 : !fir.ref<i64>
    return %20 : !fir.array<1xi32>
  }
  fir.global @g4 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f5(%arg0: i64) -> !fir.array<1xi32> {
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.alloca !fir.array<1xi32>
    %c0_i64 = arith.constant 0 : i64
    %1 = fir.alloca !fir.array<1xi32>
    %c47_i64 = arith.constant 47 : i64
    %c46_i64 = arith.constant 46 : i64
    %c2_i64 = arith.constant 2 : i64
    %c45_i64 = arith.constant 45 : i64
    %c0 = arith.constant 0 : index
    %2 = fir.alloca !fir.array<1xi32>
    %c1 = arith.constant 1 : index
    %3 = fir.shape %c1 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<asynchronous>, uniq_name = "_QFEv6"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<1xi32>>
    %5 = fir.coordinate_of %4, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %6 = fir.convert %c45_i64 : (i64) -> i32
    fir.store %6 to %5 : !fir.ref<i32>
    %7 = arith.xori %c46_i64, %c47_i64 : i64
    %8 = fir.shape %c1 : (index) -> !fir.shape<1>
    %9 = fir.declare %1(%8) {uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<1xi32>>
    %10 = fir.call @f0(%7) fastmath<contract> : (i64) -> !fir.array<1xi32>
    fir.save_result %10 to %9(%8) : !fir.array<1xi32>, !fir.ref<!fir.array<1xi32>>, !fir.shape<1>
    %11 = fir.shape %c1 : (index) -> !fir.shape<1>
    %12 = fir.declare %0(%11) {uniq_name = "_QFEv8"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<1xi32>>
    %13 = fir.call @f0(%arg0) fastmath<contract> : (i64) -> !fir.array<1xi32>
    fir.save_result %13 to %12(%11) : !fir.array<1xi32>, !fir.ref<!fir.array<1xi32>>, !fir.shape<1>
    %14 = arith.andi %c0_i64, %c1_i64 : i64
    %15 = arith.cmpi ne, %14, %c0_i64 : i64
    cf.cond_br %15, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %16 = fir.load %9 : !fir.ref<!fir.array<1xi32>>
    return %16 : !fir.array<1xi32>
  ^bb2:  // pred: ^bb0
    %17 = fir.coordinate_of %12, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %18 = fir.load %17 : !fir.ref<i32>
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.coordinate_of %9, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %21 = fir.load %20 : !fir.ref<i32>
    %22 = fir.convert %21 : (i32) -> i64
    %23 = fir.address_of(@g4) : !fir.ref<i64>
    %24 = fir.load %23 : !fir.ref<i64>
    %25 = arith.muli %24, %c3_i64 : i64
    %26 = arith.addi %25, %19 : i64
    %27 = arith.muli %26, %c3_i64 : i64
    %28 = arith.addi %27, %22 : i64
    fir.store %28 to %23 : !fir.ref<i64>
    %29 = fir.load %4 : !fir.ref<!fir.array<1xi32>>
    return %29 : !fir.array<1xi32>
  }
}
