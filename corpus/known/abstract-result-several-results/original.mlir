module {
  func.func @f0(%arg0: !fir.ref<!fir.array<4xcomplex<f16>>> {fir.bindc_name = "a1"}, %arg1: !fir.ref<!fir.array<2xi64>>, %arg2: i64 {fir.bindc_name = "a2"}) -> (!fir.array<2xi64>, i64) {
    %c3_i64 = arith.constant 3 : i64
    %c1 = arith.constant 1 : index
    %c2_i64 = arith.constant 2 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %1 = fir.alloca !fir.array<2xi64>
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.declare %arg0(%2) dummy_scope %3 {uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<4xcomplex<f16>>>
    %5 = fir.shape %c2 : (index) -> !fir.shape<1>
    %6 = fir.declare %arg1(%5) dummy_scope %3 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi64>>
    %7 = fir.shape %c2 : (index) -> !fir.shape<1>
    %8 = fir.declare %1(%7) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %9 = fir.convert %8 : (!fir.ref<!fir.array<2xi64>>) -> !fir.ref<!fir.array<?xi64>>
    %10 = fir.embox %9(%7) : (!fir.ref<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    fir.store %10 to %0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi64>>>>
    %11 = fir.load %0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi64>>>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !fir.ptr<!fir.array<?xi64>>
    %13 = fir.convert %12 : (!fir.ptr<!fir.array<?xi64>>) -> !fir.ref<!fir.array<2xi64>>
    %14 = fir.coordinate_of %8, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %15 = arith.xori %arg2, %c2_i64 : i64
    fir.store %15 to %14 : !fir.ref<i64>
    %16 = fir.coordinate_of %8, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %17 = arith.muli %arg2, %c3_i64 : i64
    fir.store %17 to %16 : !fir.ref<i64>
    %18 = fir.load %8 : !fir.ref<!fir.array<2xi64>>
    return %18, %arg2 : !fir.array<2xi64>, i64
  }
  func.func @f6(%arg0: !fir.ref<!fir.array<4xcomplex<f16>>> {fir.bindc_name = "a7"}, %arg1: !fir.ref<!fir.array<2xi64>>, %arg2: i64) -> (!fir.array<2xi64>, i64) {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.array<2xi64>
    %1 = fir.alloca !fir.array<2xi64>
    %cst = arith.constant 3.600000e+01 : f16
    %cst_0 = arith.constant 3.500000e+01 : f16
    %c34_i64 = arith.constant 34 : i64
    %c1 = arith.constant 1 : index
    %c33_i64 = arith.constant 33 : i64
    %c32_i64 = arith.constant 32 : i64
    %c0 = arith.constant 0 : index
    %2 = fir.alloca !fir.array<2xi64>
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.declare %arg0(%3) dummy_scope %4 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<4xcomplex<f16>>>
    %6 = fir.shape %c2 : (index) -> !fir.shape<1>
    %7 = fir.declare %arg1(%6) dummy_scope %4 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi64>>
    %8 = fir.shape %c2 : (index) -> !fir.shape<1>
    %9 = fir.declare %2(%8) {uniq_name = "_QFEv10"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %10 = fir.coordinate_of %9, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %11 = arith.subi %c33_i64, %c32_i64 : i64
    fir.store %11 to %10 : !fir.ref<i64>
    %12 = fir.coordinate_of %9, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    fir.store %c34_i64 to %12 : !fir.ref<i64>
    %13 = fir.shape %c4 : (index) -> !fir.shape<1>
    %14 = fir.address_of(@g11) : !fir.ref<!fir.array<4xcomplex<f16>>>
    %15 = fir.declare %14(%13) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv12"} : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xcomplex<f16>>>
    %16 = fir.array_coor %15(%13) %c1 : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.shape<1>, index) -> !fir.ref<complex<f16>>
    %17 = fir.undefined complex<f16>
    %18 = fir.insert_value %17, %cst_0, [0 : index] : (complex<f16>, f16) -> complex<f16>
    %19 = fir.insert_value %18, %cst, [1 : index] : (complex<f16>, f16) -> complex<f16>
    fir.store %19 to %16 : !fir.ref<complex<f16>>
    %20 = fir.shape %c2 : (index) -> !fir.shape<1>
    %21 = fir.declare %1(%20) {uniq_name = "_QFEv13"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %22:2 = fir.call @f0(%5, %7, %arg2) fastmath<contract> : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.ref<!fir.array<2xi64>>, i64) -> (!fir.array<2xi64>, i64)
    fir.save_result %22#0 to %21(%20) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    %23 = fir.shape %c2 : (index) -> !fir.shape<1>
    %24 = fir.declare %0(%23) {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi64>>
    %25:2 = fir.call @f0(%5, %21, %arg2) fastmath<contract> : (!fir.ref<!fir.array<4xcomplex<f16>>>, !fir.ref<!fir.array<2xi64>>, i64) -> (!fir.array<2xi64>, i64)
    fir.save_result %25#0 to %24(%23) : !fir.array<2xi64>, !fir.ref<!fir.array<2xi64>>, !fir.shape<1>
    %26 = fir.coordinate_of %24, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %27 = fir.load %26 : !fir.ref<i64>
    %28 = fir.coordinate_of %24, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %29 = fir.load %28 : !fir.ref<i64>
    %30 = fir.coordinate_of %21, %c0 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %31 = fir.load %30 : !fir.ref<i64>
    %32 = fir.coordinate_of %21, %c1 : (!fir.ref<!fir.array<2xi64>>, index) -> !fir.ref<i64>
    %33 = fir.load %32 : !fir.ref<i64>
    %34 = fir.address_of(@g15) : !fir.ref<i64>
    %35 = fir.load %34 : !fir.ref<i64>
    %36 = arith.muli %35, %c3_i64 : i64
    %37 = arith.addi %36, %22#1 : i64
    %38 = arith.muli %37, %c3_i64 : i64
    %39 = arith.addi %38, %25#1 : i64
    %40 = arith.muli %39, %c3_i64 : i64
    %41 = arith.addi %40, %27 : i64
    %42 = arith.muli %41, %c3_i64 : i64
    %43 = arith.addi %42, %29 : i64
    %44 = arith.muli %43, %c3_i64 : i64
    %45 = arith.addi %44, %31 : i64
    %46 = arith.muli %45, %c3_i64 : i64
    %47 = arith.addi %46, %33 : i64
    fir.store %47 to %34 : !fir.ref<i64>
    %48 = fir.load %9 : !fir.ref<!fir.array<2xi64>>
    return %48, %arg2 : !fir.array<2xi64>, i64
  }
  fir.global @g11 target : !fir.array<4xcomplex<f16>> {
    %0 = fir.zero_bits !fir.array<4xcomplex<f16>>
    fir.has_value %0 : !fir.array<4xcomplex<f16>>
  }
  fir.global @g15 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
