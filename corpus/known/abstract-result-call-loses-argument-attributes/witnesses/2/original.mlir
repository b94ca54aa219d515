module {
  func.func @f0(%arg0: i64 {fir.bindc_name = "a1"}, %arg1: i64, %arg2: !fir.ref<!fir.array<3x1x3xi64>> {fir.bindc_name = "a2"}) -> !fir.box<!fir.heap<i128>> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
    %c3_i64 = arith.constant 3 : i64
    %c2_i128 = arith.constant 2 : i128
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<2xi128>
    %1 = fir.alloca !fir.array<2xi128>
    %c2 = arith.constant 2 : index
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %2 = fir.alloca !fir.box<!fir.heap<i128>>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3, %c1, %c3 : (index, index, index) -> !fir.shape<3>
    %4 = fir.zero_bits !fir.heap<i128>
    %5 = fir.embox %4 : (!fir.heap<i128>) -> !fir.box<!fir.heap<i128>>
    fir.store %5 to %2 : !fir.ref<!fir.box<!fir.heap<i128>>>
    %6 = fir.declare %2 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.box<!fir.heap<i128>>>) -> !fir.ref<!fir.box<!fir.heap<i128>>>
    %7 = fir.allocmem i128
    %8 = fir.convert %arg0 : (i64) -> i128
    fir.store %8 to %7 : !fir.heap<i128>
    %9 = fir.convert %7 : (!fir.heap<i128>) -> !fir.ref<i128>
    %10 = fir.embox %9 : (!fir.ref<i128>) -> !fir.box<!fir.heap<i128>>
    fir.store %10 to %6 : !fir.ref<!fir.box<!fir.heap<i128>>>
    %11 = arith.andi %arg0, %c1_i64 : i64
    %12 = arith.cmpi ne, %11, %c0_i64 : i64
    cf.cond_br %12, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14 = fir.shape %c2 : (index) -> !fir.shape<1>
    %15 = fir.coordinate_of %0, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    fir.store %c2_i128 to %15 : !fir.ref<i128>
    %16 = fir.coordinate_of %0, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %17 = arith.muli %c3_i64, %c3_i64 : i64
    %18 = fir.convert %17 : (i64) -> i128
    fir.store %18 to %16 : !fir.ref<i128>
    %19 = fir.array_coor %arg2(%3) %c1, %c1, %c2 : (!fir.ref<!fir.array<3x1x3xi64>>, !fir.shape<3>, index, index, index) -> !fir.ref<i64>
    %20 = fir.array_coor %0(%14) %c2 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
    %21 = fir.load %20 : !fir.ref<i128>
    %22 = fir.convert %21 : (i128) -> i64
    %23 = arith.addi %22, %arg1 : i64
    fir.store %23 to %19 : !fir.ref<i64>
    %24 = fir.load %0 : !fir.ref<!fir.array<2xi128>>
    fir.save_result %24 to %1(%13) : !fir.array<2xi128>, !fir.ref<!fir.array<2xi128>>, !fir.shape<1>
    %25 = fir.coordinate_of %1, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %26 = fir.load %25 : !fir.ref<i128>
    %27 = fir.convert %26 : (i128) -> i64
    %28 = fir.coordinate_of %1, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %29 = fir.load %28 : !fir.ref<i128>
    %30 = fir.convert %29 : (i128) -> i64
    %31 = fir.address_of(@g4) : !fir.ref<i64>
    %32 = fir.load %31 : !fir.ref<i64>
    %33 = arith.muli %32, %c3_i64 : i64
    %34 = arith.addi %33, %27 : i64
    %35 = arith.muli %34, %c3_i64 : i64
    %36 = arith.addi %35, %30 : i64
    fir.store %36 to %31 : !fir.ref<i64>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %37 = fir.load %6 : !fir.ref<!fir.box<!fir.heap<i128>>>
    return %37 : !fir.box<!fir.heap<i128>>
  }
  fir.global @g4 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f5(%arg0: !fir.ref<!fir.array<2xi128>> {fir.bindc_name = "a6"}, %arg1: !fir.ref<!fir.array<2xi128>>, %arg2: i64) {
    %c0 = arith.constant 0 : index
    %c9 = arith.constant 9 : index
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %c65_i64 = arith.constant 65 : i64
    %0 = fir.alloca !fir.box<!fir.heap<i128>>
    %1 = fir.alloca !fir.array<3x1x3xi64>
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c64_i64 = arith.constant 64 : i64
    %c63_i64 = arith.constant 63 : i64
    %c2 = arith.constant 2 : index
    %2 = fir.shape %c2 : (index) -> !fir.shape<1>
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = arith.xori %c63_i64, %c64_i64 : i64
    %5 = fir.shape %c3, %c1, %c3 : (index, index, index) -> !fir.shape<3>
    %6 = fir.zero_bits !fir.array<3x1x3xi64>
    %7 = fir.array_coor %arg1(%3) %c2 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
    %8 = fir.load %7 : !fir.ref<i128>
    %9 = fir.convert %8 : (i128) -> i64
    %10 = fir.insert_value %6, %9, [0 : index, 0 : index, 1 : index] : (!fir.array<3x1x3xi64>, i64) -> !fir.array<3x1x3xi64>
    fir.store %10 to %1 : !fir.ref<!fir.array<3x1x3xi64>>
    %11 = fir.call @f0(%arg2, %4, %1) proc_attrs<bind_c> fastmath<contract> : (i64, i64, !fir.ref<!fir.array<3x1x3xi64>>) -> !fir.box<!fir.heap<i128>>
    fir.save_result %11 to %0 : !fir.box<!fir.heap<i128>>, !fir.ref<!fir.box<!fir.heap<i128>>>
    %12 = fir.array_coor %arg0(%2) %c1 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
    %13 = arith.xori %arg2, %c65_i64 : i64
    %14 = fir.convert %13 : (i64) -> i128
    fir.store %14 to %12 : !fir.ref<i128>
    %15 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<i128>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.heap<i128>>) -> !fir.heap<i128>
    %17 = fir.convert %16 : (!fir.heap<i128>) -> i64
    %18 = arith.cmpi ne, %17, %c0_i64 : i64
    fir.if %18 {
      %33 = fir.convert %16 : (!fir.heap<i128>) -> !fir.ref<i128>
      %34 = fir.load %33 : !fir.ref<i128>
      %35 = fir.convert %34 : (i128) -> i64
      %36 = fir.address_of(@g4) : !fir.ref<i64>
      %37 = fir.load %36 : !fir.ref<i64>
      %38 = arith.muli %37, %c3_i64 : i64
      %39 = arith.addi %38, %35 : i64
      fir.store %39 to %36 : !fir.ref<i64>
    }
    %19 = fir.convert %1 : (!fir.ref<!fir.array<3x1x3xi64>>) -> !fir.ref<!fir.array<?xi64>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%20: index):  // 2 preds: ^bb0, ^bb2
    %21 = arith.cmpi slt, %20, %c9 : index
    cf.cond_br %21, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %22 = fir.coordinate_of %19, %20 : (!fir.ref<!fir.array<?xi64>>, index) -> !fir.ref<i64>
    %23 = fir.load %22 : !fir.ref<i64>
    %24 = fir.address_of(@g4) : !fir.ref<i64>
    %25 = fir.load %24 : !fir.ref<i64>
    %26 = arith.muli %25, %c3_i64 : i64
    %27 = arith.addi %26, %23 : i64
    fir.store %27 to %24 : !fir.ref<i64>
    %28 = arith.addi %20, %c1 : index
    cf.br ^bb1(%28 : index)
  ^bb3:  // pred: ^bb1
    %29 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<i128>>>
    %30 = fir.box_addr %29 : (!fir.box<!fir.heap<i128>>) -> !fir.heap<i128>
    %31 = fir.convert %30 : (!fir.heap<i128>) -> i64
    %32 = arith.cmpi ne, %31, %c0_i64 : i64
    cf.cond_br %32, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    fir.freemem %30 : !fir.heap<i128>
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    return
  }
}
