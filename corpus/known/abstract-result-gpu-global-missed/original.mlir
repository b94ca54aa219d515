module attributes {gpu.container_module} {
  func.func @f0(%arg0: !fir.ref<!fir.array<2xi128>> {fir.bindc_name = "a1"}, %arg1: i64 {fir.bindc_name = "a2"}, %arg2: i64 {fir.bindc_name = "a3"}) -> !fir.array<2xi128> {
    %c-7_i64 = arith.constant -7 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<2xi128>
    %c2 = arith.constant 2 : index
    %1 = fir.shape %c2 : (index) -> !fir.shape<1>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg0(%1) dummy_scope %2 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi128>>
    %4 = fir.shape %c2 : (index) -> !fir.shape<1>
    %5 = fir.declare %0(%4) {uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
    %6 = fir.declare %5(%4) {uniq_name = "_QFEv6"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
    %7 = fir.coordinate_of %5, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %8 = fir.array_coor %3(%1) %c1 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
    %9 = fir.load %8 : !fir.ref<i128>
    %10 = fir.convert %9 : (i128) -> i64
    %11 = arith.subi %c2_i64, %10 : i64
    %12 = fir.convert %11 : (i64) -> i128
    fir.store %12 to %7 : !fir.ref<i128>
    %13 = fir.coordinate_of %5, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %14 = arith.muli %arg2, %c-7_i64 : i64
    %15 = fir.convert %14 : (i64) -> i128
    fir.store %15 to %13 : !fir.ref<i128>
    %16 = fir.load %6 : !fir.ref<!fir.array<2xi128>>
    return %16 : !fir.array<2xi128>
  }
  func.func @f7(%arg0: i64, %arg1: i64 {fir.bindc_name = "a8"}) {
    %0 = fir.alloca !fir.array<2xi128>
    %1 = fir.alloca !fir.array<2xi128>
    %c29_i128 = arith.constant 29 : i128
    %2 = fir.alloca !fir.array<2xi128>
    %c3_i64 = arith.constant 3 : i64
    %3 = fir.alloca !fir.array<2xi128>
    %c28_i64 = arith.constant 28 : i64
    %4 = fir.alloca !fir.array<2xi128>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %5 = arith.andi %arg0, %c2_i64 : i64
    %6 = arith.cmpi ne, %5, %c0_i64 : i64
    fir.if %6 {
      %43 = arith.subi %c3, %c1 : index
      fir.do_loop %arg2 = %c0 to %43 step %c1 {
        %44 = fir.shape %c2 : (index) -> !fir.shape<1>
        %45 = fir.declare %4(%44) {uniq_name = "_QFEv9"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
        %46 = fir.coordinate_of %45, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
        %47 = fir.convert %arg2 : (index) -> i64
        %48 = arith.addi %arg0, %47 : i64
        %49 = fir.convert %48 : (i64) -> i128
        fir.store %49 to %46 : !fir.ref<i128>
        %50 = fir.coordinate_of %45, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
        %51 = fir.convert %arg2 : (index) -> i64
        %52 = arith.addi %c28_i64, %51 : i64
        %53 = fir.convert %52 : (i64) -> i128
        fir.store %53 to %50 : !fir.ref<i128>
        %54 = fir.array_coor %45(%44) %c2 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
        %55 = fir.load %54 : !fir.ref<i128>
        %56 = fir.convert %55 : (i128) -> i64
        %57 = fir.convert %arg2 : (index) -> i64
        %58 = arith.addi %56, %57 : i64
        %59 = fir.shape %c2 : (index) -> !fir.shape<1>
        %60 = fir.declare %3(%59) {uniq_name = "_QFEv10"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
        %61 = fir.address_of(@g11) : !fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
        %62 = fir.coordinate_of %61, %c0 : (!fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>, index) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
        %63 = fir.coordinate_of %62, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
        %64 = fir.load %63 : !fir.ref<i64>
        %65 = fir.convert %64 : (i64) -> ((!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>)
        %66 = fir.call %65(%45, %58, %arg0) : (!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>
        fir.save_result %66 to %60(%59) : !fir.array<2xi128>, !fir.ref<!fir.array<2xi128>>, !fir.shape<1>
        %67 = fir.coordinate_of %60, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
        %68 = fir.load %67 : !fir.ref<i128>
        %69 = fir.convert %68 : (i128) -> i64
        %70 = fir.coordinate_of %60, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
        %71 = fir.load %70 : !fir.ref<i128>
        %72 = fir.convert %71 : (i128) -> i64
        fir.call @use12(%45) : (!fir.ref<!fir.array<2xi128>>) -> ()
        %73 = fir.address_of(@g13) : !fir.ref<i64>
        %74 = fir.load %73 : !fir.ref<i64>
        %75 = arith.muli %74, %c3_i64 : i64
        %76 = arith.addi %75, %69 : i64
        %77 = arith.muli %76, %c3_i64 : i64
        %78 = arith.addi %77, %72 : i64
        fir.store %78 to %73 : !fir.ref<i64>
      }
    }
    %7 = fir.shape %c2 : (index) -> !fir.shape<1>
    %8 = fir.declare %2(%7) {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
    %9 = fir.coordinate_of %8, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %10 = fir.convert %arg0 : (i64) -> i128
    fir.store %10 to %9 : !fir.ref<i128>
    %11 = fir.coordinate_of %8, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    fir.store %c29_i128 to %11 : !fir.ref<i128>
    %12 = fir.array_coor %8(%7) %c2 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
    %13 = fir.load %12 : !fir.ref<i128>
    %14 = fir.convert %13 : (i128) -> i64
    %15 = arith.muli %14, %c3_i64 : i64
    %16 = fir.shape %c2 : (index) -> !fir.shape<1>
    %17 = fir.declare %1(%16) {uniq_name = "_QFEv15"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
    %18 = fir.call @f0(%8, %15, %arg0) : (!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>
    fir.save_result %18 to %17(%16) : !fir.array<2xi128>, !fir.ref<!fir.array<2xi128>>, !fir.shape<1>
    %19 = arith.andi %arg0, %c2_i64 : i64
    %20 = arith.cmpi ne, %19, %c0_i64 : i64
    fir.if %20 {
      %43 = fir.shape %c2 : (index) -> !fir.shape<1>
      %44 = fir.declare %0(%43) {uniq_name = "_QFEv16"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
      %45 = fir.call @f0(%8, %arg1, %arg0) : (!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>
      fir.save_result %45 to %44(%43) : !fir.array<2xi128>, !fir.ref<!fir.array<2xi128>>, !fir.shape<1>
      %46 = fir.coordinate_of %44, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
      %47 = fir.load %46 : !fir.ref<i128>
      %48 = fir.convert %47 : (i128) -> i64
      %49 = fir.coordinate_of %44, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
      %50 = fir.load %49 : !fir.ref<i128>
      %51 = fir.convert %50 : (i128) -> i64
      %52 = fir.address_of(@g13) : !fir.ref<i64>
      %53 = fir.load %52 : !fir.ref<i64>
      %54 = arith.muli %53, %c3_i64 : i64
      %55 = arith.addi %54, %48 : i64
      %56 = arith.muli %55, %c3_i64 : i64
      %57 = arith.addi %56, %51 : i64
      fir.store %57 to %52 : !fir.ref<i64>
    }
    %21 = fir.coordinate_of %17, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %22 = fir.load %21 : !fir.ref<i128>
    %23 = fir.convert %22 : (i128) -> i64
    %24 = fir.coordinate_of %17, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %25 = fir.load %24 : !fir.ref<i128>
    %26 = fir.convert %25 : (i128) -> i64
    %27 = fir.coordinate_of %8, %c0 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %28 = fir.load %27 : !fir.ref<i128>
    %29 = fir.convert %28 : (i128) -> i64
    %30 = fir.coordinate_of %8, %c1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
    %31 = fir.load %30 : !fir.ref<i128>
    %32 = fir.convert %31 : (i128) -> i64
    %33 = fir.address_of(@g13) : !fir.ref<i64>
    %34 = fir.load %33 : !fir.ref<i64>
    %35 = arith.muli %34, %c3_i64 : i64
    %36 = arith.addi %35, %23 : i64
    %37 = arith.muli %36, %c3_i64 : i64
    %38 = arith.addi %37, %26 : i64
    %39 = arith.muli %38, %c3_i64 : i64
    %40 = arith.addi %39, %29 : i64
    %41 = arith.muli %40, %c3_i64 : i64
    %42 = arith.addi %41, %32 : i64
    fir.store %42 to %33 : !fir.ref<i64>
    return
  }
  fir.global @g11 constant : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>> {
    %0 = fir.undefined !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %1 = fir.address_of(@f0) : (!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>
    %2 = fir.convert %1 : ((!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>) -> i64
    %3 = fir.insert_value %0, %2, [0 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %4 = fir.address_of(@f0) : (!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>
    %5 = fir.convert %4 : ((!fir.ref<!fir.array<2xi128>>, i64, i64) -> !fir.array<2xi128>) -> i64
    %6 = fir.insert_value %3, %5, [1 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    fir.has_value %6 : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
  }
  func.func private @use12(!fir.ref<!fir.array<2xi128>>)
  fir.global @g13 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  gpu.module @device {
    gpu.func @f0(%arg0: i64, %arg1: i64 {fir.bindc_name = "a1"}, %arg2: i8 {fir.bindc_name = "a2"}, %arg3: !fir.ref<!fir.array<2xi128>> {fir.bindc_name = "a3"}) -> !fir.array<4xi64> {
      %c0_i64 = arith.constant 0 : i64
      %c2_i64 = arith.constant 2 : i64
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %c2 = arith.constant 2 : index
      %0 = fir.shape %c2 : (index) -> !fir.shape<1>
      %1 = fir.dummy_scope : !fir.dscope
      %2 = fir.declare %arg3(%0) dummy_scope %1 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi128>>
      %3 = fir.shape %c4 : (index) -> !fir.shape<1>
      %4 = fir.allocmem !fir.array<4xi64>
      %5 = fir.convert %4 : (!fir.heap<!fir.array<4xi64>>) -> !fir.ref<!fir.array<4xi64>>
      %6 = fir.declare %5(%3) {uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi64>>
      cf.br ^bb1(%c0 : index)
    ^bb1(%7: index):  // 2 preds: ^bb0, ^bb2
      %8 = arith.cmpi slt, %7, %c4 : index
      cf.cond_br %8, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %9 = fir.coordinate_of %6, %7 : (!fir.ref<!fir.array<4xi64>>, index) -> !fir.ref<i64>
      %10 = fir.convert %7 : (index) -> i64
      %11 = arith.addi %arg0, %10 : i64
      fir.store %11 to %9 : !fir.ref<i64>
      %12 = arith.addi %7, %c1 : index
      cf.br ^bb1(%12 : index)
    ^bb3:  // pred: ^bb1
      cf.br ^bb4(%c0 : index)
    ^bb4(%13: index):  // 2 preds: ^bb3, ^bb8
      %14 = arith.cmpi slt, %13, %c1 : index
      cf.cond_br %14, ^bb5, ^bb6
    ^bb5:  // pred: ^bb4
      %15 = arith.andi %arg0, %c2_i64 : i64
      %16 = arith.cmpi ne, %15, %c0_i64 : i64
      cf.cond_br %16, ^bb7, ^bb8
    ^bb6:  // pred: ^bb4
      %17 = fir.load %6 : !fir.ref<!fir.array<4xi64>>
      fir.freemem %4 : !fir.heap<!fir.array<4xi64>>
      gpu.return %17 : !fir.array<4xi64>
    ^bb7:  // pred: ^bb5
      %18 = fir.array_coor %2(%0) %c1 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
      %19 = fir.array_coor %6(%3) %c1 : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      %20 = fir.load %19 : !fir.ref<i64>
      %21 = fir.convert %13 : (index) -> i64
      %22 = arith.addi %20, %21 : i64
      %23 = fir.convert %22 : (i64) -> i128
      fir.store %23 to %18 : !fir.ref<i128>
      cf.br ^bb8
    ^bb8:  // 2 preds: ^bb5, ^bb7
      %24 = arith.addi %13, %c1 : index
      cf.br ^bb4(%24 : index)
    }
    gpu.func @f6(%arg0: i64 {fir.bindc_name = "a7"}, %arg1: i64 {fir.bindc_name = "a8"}, %arg2: !fir.ref<!fir.array<2xi128>> {fir.bindc_name = "a9"}, %arg3: i32 {fir.bindc_name = "a10"}) {
      %c46_i64 = arith.constant 46 : i64
      %c3_i64 = arith.constant 3 : i64
      %0 = fir.alloca !fir.array<4xi64>
      %c45_i64 = arith.constant 45 : i64
      %c1_i64 = arith.constant 1 : i64
      %c0_i64 = arith.constant 0 : i64
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %1 = fir.alloca !fir.array<4xi64>
      %c4 = arith.constant 4 : index
      %c44_i8 = arith.constant 44 : i8
      %c2 = arith.constant 2 : index
      %2 = fir.shape %c2 : (index) -> !fir.shape<1>
      %3 = fir.dummy_scope : !fir.dscope
      %4 = fir.declare %arg2(%2) dummy_scope %3 {uniq_name = "_QFEv11"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xi128>>
      %5 = fir.convert %arg3 : (i32) -> i64
      %6 = fir.convert %arg3 : (i32) -> i64
      %7 = arith.addi %5, %6 : i64
      %8 = fir.shape %c4 : (index) -> !fir.shape<1>
      %9 = fir.declare %1(%8) {uniq_name = "_QFEv12"} : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi64>>
      cf.br ^bb1(%c0 : index)
    ^bb1(%10: index):  // 2 preds: ^bb0, ^bb2
      %11 = arith.cmpi slt, %10, %c4 : index
      cf.cond_br %11, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %12 = fir.coordinate_of %9, %10 : (!fir.ref<!fir.array<4xi64>>, index) -> !fir.ref<i64>
      %13 = fir.array_coor %4(%2) %c2 : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>, index) -> !fir.ref<i128>
      %14 = fir.load %13 : !fir.ref<i128>
      %15 = fir.convert %14 : (i128) -> i64
      %16 = fir.convert %10 : (index) -> i64
      %17 = arith.addi %15, %16 : i64
      fir.store %17 to %12 : !fir.ref<i64>
      %18 = arith.addi %10, %c1 : index
      cf.br ^bb1(%18 : index)
    ^bb3:  // pred: ^bb1
      %19 = fir.call @f0(%arg0, %7, %c44_i8, %4) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
      fir.save_result %19 to %9(%8) : !fir.array<4xi64>, !fir.ref<!fir.array<4xi64>>, !fir.shape<1>
      omp.parallel {
        omp.master {
          %c79_i64 = arith.constant 79 : i64
          %21 = fir.alloca !fir.array<4xi64>
          %c4_0 = arith.constant 4 : index
          %c78_i128 = arith.constant 78 : i128
          %c1_1 = arith.constant 1 : index
          %c77_i64 = arith.constant 77 : i64
          %c0_2 = arith.constant 0 : index
          %22 = fir.alloca !fir.array<2xi128>
          %c2_3 = arith.constant 2 : index
          %c76_i64 = arith.constant 76 : i64
          %c-7_i64 = arith.constant -7 : i64
          %c75_i64 = arith.constant 75 : i64
          %c0_i64_4 = arith.constant 0 : i64
          %23 = arith.muli %c75_i64, %c-7_i64 : i64
          %24 = arith.muli %c76_i64, %c-7_i64 : i64
          %25 = fir.convert %24 : (i64) -> i8
          %26 = fir.shape %c2_3 : (index) -> !fir.shape<1>
          %27 = fir.declare %22(%26) {uniq_name = "_QFEv13"} : (!fir.ref<!fir.array<2xi128>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi128>>
          %28 = fir.coordinate_of %27, %c0_2 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
          %29 = fir.convert %c77_i64 : (i64) -> i128
          fir.store %29 to %28 : !fir.ref<i128>
          %30 = fir.coordinate_of %27, %c1_1 : (!fir.ref<!fir.array<2xi128>>, index) -> !fir.ref<i128>
          fir.store %c78_i128 to %30 : !fir.ref<i128>
          %31 = fir.shape %c4_0 : (index) -> !fir.shape<1>
          %32 = fir.declare %21(%31) {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi64>>
          %33 = arith.subi %c4_0, %c1_1 : index
          fir.do_loop %arg4 = %c0_2 to %33 step %c1_1 {
            %35 = fir.coordinate_of %32, %arg4 : (!fir.ref<!fir.array<4xi64>>, index) -> !fir.ref<i64>
            %36 = fir.convert %arg4 : (index) -> i64
            %37 = arith.addi %c79_i64, %36 : i64
            fir.store %37 to %35 : !fir.ref<i64>
          }
          %34 = fir.call @f0(%c0_i64_4, %23, %25, %27) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
          fir.save_result %34 to %32(%31) : !fir.array<4xi64>, !fir.ref<!fir.array<4xi64>>, !fir.shape<1>
          fir.call @use15(%32) : (!fir.ref<!fir.array<4xi64>>) -> ()
          fir.call @use16(%27) : (!fir.ref<!fir.array<2xi128>>) -> ()
          omp.terminator
        }
        omp.terminator
      }
      %20 = arith.cmpi sgt, %arg0, %c0_i64 : i64
      fir.if %20 {
        %21 = arith.andi %arg0, %c1_i64 : i64
        %22 = arith.cmpi ne, %21, %c0_i64 : i64
        fir.if %22 {
          %23 = fir.convert %arg3 : (i32) -> i64
          %24 = fir.convert %23 : (i64) -> i8
          %25 = fir.shape %c4 : (index) -> !fir.shape<1>
          %26 = fir.declare %0(%25) {uniq_name = "_QFEv17"} : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi64>>
          %27 = fir.call @f0(%arg0, %c45_i64, %24, %4) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
          fir.save_result %27 to %26(%25) : !fir.array<4xi64>, !fir.ref<!fir.array<4xi64>>, !fir.shape<1>
          %28 = arith.subi %c4, %c1 : index
          fir.do_loop %arg4 = %c0 to %28 step %c1 {
            %29 = fir.coordinate_of %26, %arg4 : (!fir.ref<!fir.array<4xi64>>, index) -> !fir.ref<i64>
            %30 = fir.load %29 : !fir.ref<i64>
            %31 = fir.address_of(@g18) : !fir.ref<i64>
            %32 = fir.load %31 : !fir.ref<i64>
            %33 = arith.muli %32, %c3_i64 : i64
            %34 = arith.addi %33, %30 : i64
            fir.store %34 to %31 : !fir.ref<i64>
          }
        }
      } else {
        %21 = fir.convert %c46_i64 : (i64) -> i8
        %22 = fir.address_of(@g19) : !fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>
        %23 = fir.coordinate_of %22, %c0 : (!fir.ref<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>>, index) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
        %24 = fir.coordinate_of %23, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
        %25 = fir.load %24 : !fir.ref<i64>
        %26 = fir.convert %25 : (i64) -> ((i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>)
        %27 = fir.call %26(%arg0, %arg1, %21, %4) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
        fir.save_result %27 to %9(%8) : !fir.array<4xi64>, !fir.ref<!fir.array<4xi64>>, !fir.shape<1>
      }
      fir.call @use15(%9) : (!fir.ref<!fir.array<4xi64>>) -> ()
      gpu.return
    }
    func.func private @use15(!fir.ref<!fir.array<4xi64>>)
    func.func private @use16(!fir.ref<!fir.array<2xi128>>)
    fir.global @g18 : i64 {
      %0 = fir.zero_bits i64
      fir.has_value %0 : i64
    }
    fir.global @g19 constant : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>> {
      %0 = fir.undefined !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
      %1 = fir.address_of(@f0) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
      %2 = fir.convert %1 : ((i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>) -> i64
      %3 = fir.insert_value %0, %2, [0 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
      %4 = fir.address_of(@f0) : (i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>
      %5 = fir.convert %4 : ((i64, i64, i8, !fir.ref<!fir.array<2xi128>>) -> !fir.array<4xi64>) -> i64
      %6 = fir.insert_value %3, %5, [1 : index, "__address", !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>] : (!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>, i64) -> !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
      fir.has_value %6 : !fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    }
  }
}
