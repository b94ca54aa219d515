module {
  func.func @f0(%arg0: i64 {fir.bindc_name = "a1"}, %arg1: i64, %arg2: i8 {fir.bindc_name = "a2", llvm.zeroext}) -> !fir.box<!fir.ptr<!fir.array<?xi32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.allocmem !fir.box<!fir.ptr<!fir.array<?xi32>>>
    %1 = fir.convert %0 : (!fir.heap<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %2 = fir.shape %c0 : (index) -> !fir.shape<1>
    %3 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %4 = fir.embox %3(%2) : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %4 to %1 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %5 = fir.declare %1 {fortran_attrs = #fir.var_attrs<contiguous, pointer>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %6 = fir.shape %c0 : (index) -> !fir.shape<1>
    %7 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %8 = fir.embox %7(%6) : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %8 to %5 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9 = fir.load %5 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    fir.freemem %0 : !fir.heap<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    return %9 : !fir.box<!fir.ptr<!fir.array<?xi32>>>
  }
  func.func @f4(%arg0: i64, %arg1: i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %c3_i64 = arith.constant 3 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.alloca (i64, i64, i8) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %1 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xi32>>>
    %c19_i64 = arith.constant 19 : i64
    %c18_i64 = arith.constant 18 : i64
    %c0_i64 = arith.constant 0 : i64
    %2 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %3 = fir.convert %2 : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %4 = fir.address_of(@g5) : !fir.ref<i64>
    %5 = fir.convert %4 : (!fir.ref<i64>) -> i64
    %6 = fir.coordinate_of %3, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %5 to %6 : !fir.ref<i64>
    %7 = fir.coordinate_of %3, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %c0_i64 to %7 : !fir.ref<i64>
    %8 = arith.subi %c18_i64, %arg0 : i64
    %9 = arith.subi %c19_i64, %arg1 : i64
    %10 = fir.convert %9 : (i64) -> i8
    %11 = fir.shape %c2 : (index) -> !fir.shape<1>
    %12 = fir.address_of(@g6) : !fir.ref<!fir.array<2xi32>>
    %13 = fir.declare %12(%11) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %14 = fir.slice %c2, %c1, %c-1 : (index, index, index) -> !fir.slice<1>
    %15 = fir.convert %13 : (!fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %16 = fir.embox %15(%11) [%14] : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %16 to %1 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %17 = fir.address_of(@f0) : (i64, i64, i8) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %17 to %0 : !fir.ref<(i64, i64, i8) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %18 = fir.load %0 : !fir.ref<(i64, i64, i8) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %19 = fir.call %18(%8, %arg1, %10) : (i64, i64, i8 {llvm.zeroext}) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.save_result %19 to %1 : !fir.box<!fir.ptr<!fir.array<?xi32>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %20 = fir.shape %c0 : (index) -> !fir.shape<1>
    %21 = fir.address_of(@g8) : !fir.ref<!fir.array<0xi32>>
    %22 = fir.declare %21(%20) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv9"} : (!fir.ref<!fir.array<0xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<0xi32>>
    %23 = fir.slice %c1, %c0, %c2 : (index, index, index) -> !fir.slice<1>
    %24 = fir.convert %22 : (!fir.ref<!fir.array<0xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %25 = fir.embox %24(%20) [%23] : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %25 to %1 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %26 = fir.load %1 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %27 = fir.box_addr %26 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>) -> !fir.ptr<!fir.array<?xi32>>
    %28 = fir.convert %27 : (!fir.ptr<!fir.array<?xi32>>) -> i64
    %29 = arith.cmpi ne, %28, %c0_i64 : i64
    %30:3 = fir.box_dims %26, %c0 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index) -> (index, index, index)
    %31 = arith.cmpi sgt, %30#1, %c0 : index
    %32 = arith.andi %29, %31 : i1
    fir.if %32 {
      %34 = fir.convert %30#1 : (index) -> i64
      %35 = fir.array_coor %26 %30#1 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index) -> !fir.ref<i32>
      %36 = fir.load %35 : !fir.ref<i32>
      %37 = fir.convert %36 : (i32) -> i64
      %38 = fir.address_of(@g10) : !fir.ref<i64>
      %39 = fir.load %38 : !fir.ref<i64>
      %40 = arith.muli %39, %c3_i64 : i64
      %41 = arith.addi %40, %34 : i64
      %42 = arith.muli %41, %c3_i64 : i64
      %43 = arith.addi %42, %37 : i64
      fir.store %43 to %38 : !fir.ref<i64>
    }
    %33 = fir.load %3 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %2 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %33 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.global @g5 target : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  fir.global @g6 target : !fir.array<2xi32> {
    %0 = fir.zero_bits !fir.array<2xi32>
    fir.has_value %0 : !fir.array<2xi32>
  }
  fir.global @g8 target : !fir.array<0xi32> {
    %0 = fir.zero_bits !fir.array<0xi32>
    fir.has_value %0 : !fir.array<0xi32>
  }
  fir.global @g10 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
