module attributes {gpu.container_module} {
  func.func @f0(%arg0: !fir.ref<!fir.array<1x!fir.char<1,2>>>, %arg1: i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %c0_i64 = arith.constant 0 : i64
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = fir.shape %c1 : (index) -> !fir.shape<1>
    %1 = fir.address_of(@g1) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %3 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %c0_i64 to %3 : !fir.ref<i64>
    %4 = fir.address_of(@f0) : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %5 = fir.convert %4 : ((!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> i64
    %6 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %5 to %6 : !fir.ref<i64>
    %7 = fir.load %2 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    return %7 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  fir.global @g1 target : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  func.func @f3(%arg0: i64, %arg1: i64) {
    %c22_i8 = arith.constant 22 : i8
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %c21_i8 = arith.constant 21 : i8
    %c20_i64 = arith.constant 20 : i64
    %c0 = arith.constant 0 : index
    %1 = fir.alloca !fir.array<1x!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %2 = fir.shape %c1 : (index) -> !fir.shape<1>
    %3 = fir.convert %1 : (!fir.ref<!fir.array<1x!fir.char<1,2>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %4 = fir.coordinate_of %3, %c0 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %5 = fir.convert %c20_i64 : (i64) -> i8
    %6 = fir.undefined !fir.char<1>
    %7 = fir.insert_value %6, %5, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %7 to %4 : !fir.ref<!fir.char<1>>
    %8 = fir.coordinate_of %3, %c1 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %9 = fir.undefined !fir.char<1>
    %10 = fir.insert_value %9, %c21_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %10 to %8 : !fir.ref<!fir.char<1>>
    %11 = fir.address_of(@f0) : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %12 = fir.convert %11 : ((!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> i64
    %13 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %12 to %13 : !fir.ref<i64>
    %14 = fir.address_of(@f0) : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %15 = fir.convert %14 : ((!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>) -> (() -> ())
    %16 = fir.convert %15 : (() -> ()) -> ((!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>)
    %17 = fir.call %16(%1, %arg0) fastmath<contract> : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.save_result %17 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %18 = fir.address_of(@f0) : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %19 = fir.call %18(%1, %c1_i64) fastmath<contract> : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.save_result %19 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %20 = fir.convert %1 : (!fir.ref<!fir.array<1x!fir.char<1,2>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    %21 = fir.coordinate_of %20, %c0 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %22 = fir.undefined !fir.char<1>
    %23 = fir.insert_value %22, %c22_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %23 to %21 : !fir.ref<!fir.char<1>>
    %24 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    %25 = fir.load %24 : !fir.ref<i64>
    %26 = fir.address_of(@g4) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    %27 = fir.coordinate_of %26, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %25 to %27 : !fir.ref<i64>
    fir.call @use5(%1) : (!fir.ref<!fir.array<1x!fir.char<1,2>>>) -> ()
    return
  }
  fir.global @g4 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  func.func private @use5(!fir.ref<!fir.array<1x!fir.char<1,2>>>)
  func.func @f6(%arg0: !fir.ref<!fir.array<1x!fir.char<1,2>>>, %arg1: i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}> {
    %c70_i64 = arith.constant 70 : i64
    %c69_i64 = arith.constant 69 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %1 = fir.shape %c1 : (index) -> !fir.shape<1>
    %2 = fir.address_of(@f3) : (i64, i64) -> ()
    %3 = fir.convert %2 : ((i64, i64) -> ()) -> i64
    %4 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %3 to %4 : !fir.ref<i64>
    %5 = arith.xori %c69_i64, %c70_i64 : i64
    %6 = fir.address_of(@f3) : (i64, i64) -> ()
    %7 = fir.convert %6 : ((i64, i64) -> ()) -> (() -> ())
    %8 = fir.convert %7 : (() -> ()) -> ((i64, i64) -> ())
    fir.call %8(%c3_i64, %5) fastmath<contract> : (i64, i64) -> ()
    %9 = fir.load %0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>>
    return %9 : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  }
  gpu.module @device {
    gpu.func @f0(%arg0: !fir.ref<!fir.array<1x!fir.char<1,2>>>, %arg1: i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
      %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %1 = fir.shape %c1 : (index) -> !fir.shape<1>
      %2 = fir.declare %0 {fortran_attrs = #fir.var_attrs<asynchronous>, uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
      %3 = fir.address_of(@g2) : !fir.ref<i64>
      %4 = fir.convert %3 : (!fir.ref<i64>) -> i64
      %5 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
      fir.store %4 to %5 : !fir.ref<i64>
      %6 = fir.load %2 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
      gpu.return %6 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    }
    fir.global @g2 target : i64 {
      %0 = fir.zero_bits i64
      fir.has_value %0 : i64
    }
    gpu.func @f3(%arg0: i64, %arg1: !fir.ref<!fir.array<4xi32>>) -> !fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>> {
      %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
      %c17_i8 = arith.constant 17 : i8
      %c0 = arith.constant 0 : index
      %1 = fir.alloca !fir.array<1x!fir.char<1,2>>
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %c0_i64 = arith.constant 0 : i64
      %c3_i64 = arith.constant 3 : i64
      %c3 = arith.constant 3 : index
      %c4 = arith.constant 4 : index
      %2 = fir.shape %c4 : (index) -> !fir.shape<1>
      %3 = fir.shape %c3 : (index) -> !fir.shape<1>
      %4 = fir.address_of(@g4) : !fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>
      %5 = fir.declare %4(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>
      %6 = fir.array_coor %5(%3) %c3 : (!fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>
      %7 = fir.coordinate_of %6, a : (!fir.ref<!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>) -> !fir.ref<i8>
      %8 = arith.addi %arg0, %arg0 : i64
      %9 = fir.convert %8 : (i64) -> i8
      fir.store %9 to %7 : !fir.ref<i8>
      %10 = fir.array_coor %5(%3) %c3 : (!fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>
      %11 = fir.coordinate_of %10, b : (!fir.ref<!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>) -> !fir.ref<i16>
      %12 = arith.muli %arg0, %c3_i64 : i64
      %13 = fir.convert %12 : (i64) -> i16
      fir.store %13 to %11 : !fir.ref<i16>
      %14 = fir.shape %c1 : (index) -> !fir.shape<1>
      %15 = fir.convert %1 : (!fir.ref<!fir.array<1x!fir.char<1,2>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
      %16 = fir.coordinate_of %15, %c0 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %17 = fir.undefined !fir.char<1>
      %18 = fir.insert_value %17, %c17_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      fir.store %18 to %16 : !fir.ref<!fir.char<1>>
      %19 = fir.coordinate_of %15, %c1 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %20 = fir.convert %arg0 : (i64) -> i8
      %21 = fir.undefined !fir.char<1>
      %22 = fir.insert_value %21, %20, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      fir.store %22 to %19 : !fir.ref<!fir.char<1>>
      %23 = fir.address_of(@g2) : !fir.ref<i64>
      %24 = fir.convert %23 : (!fir.ref<i64>) -> i64
      %25 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
      fir.store %24 to %25 : !fir.ref<i64>
      %26 = fir.call @f0(%1, %c0_i64) fastmath<contract> : (!fir.ref<!fir.array<1x!fir.char<1,2>>>, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
      fir.save_result %26 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
      %27 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
      %28 = fir.load %27 : !fir.ref<i64>
      %29 = fir.address_of(@g6) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
      %30 = fir.coordinate_of %29, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
      fir.store %28 to %30 : !fir.ref<i64>
      %31 = fir.convert %1 : (!fir.ref<!fir.array<1x!fir.char<1,2>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
      %32 = fir.coordinate_of %31, %c0 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %33 = fir.load %32 : !fir.ref<!fir.char<1>>
      %34 = fir.extract_value %33, [0 : index] : (!fir.char<1>) -> i8
      %35 = fir.convert %34 : (i8) -> i64
      %36 = fir.coordinate_of %31, %c1 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %37 = fir.load %36 : !fir.ref<!fir.char<1>>
      %38 = fir.extract_value %37, [0 : index] : (!fir.char<1>) -> i8
      %39 = fir.convert %38 : (i8) -> i64
      %40 = fir.address_of(@g7) : !fir.ref<i64>
      %41 = fir.load %40 : !fir.ref<i64>
      %42 = arith.muli %41, %c3_i64 : i64
      %43 = arith.addi %42, %35 : i64
      %44 = arith.muli %43, %c3_i64 : i64
      %45 = arith.addi %44, %39 : i64
      fir.store %45 to %40 : !fir.ref<i64>
      %46 = fir.load %5 : !fir.ref<!fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>>
      gpu.return %46 : !fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>
    }
    fir.global @g4 target : !fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>> {
      %0 = fir.zero_bits !fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>
      fir.has_value %0 : !fir.array<3x!fir.type<_QTr8b63e9c5a18d{a:i8,b:i16}>>
    }
    fir.global @g6 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
      %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
      fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    }
    fir.global @g7 : i64 {
      %0 = fir.zero_bits i64
      fir.has_value %0 : i64
    }
  }
}
