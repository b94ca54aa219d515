module {
  func.func @f0(%arg0: i64, %arg1: i64) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg}) {
    %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %1 = fir.convert %0 : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %2 = fir.declare %1 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %3 = fir.address_of(@g2) : !fir.ref<i64>
    %4 = fir.convert %3 : (!fir.ref<i64>) -> i64
    %5 = fir.coordinate_of %2, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %4 to %5 : !fir.ref<i64>
    %6 = fir.load %2 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %6 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.global @g2 target : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f3(%arg0: i64, %arg1: i64, %arg2: !fir.class<!fir.type<_QTbase{a:i64}>>) {
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %c17_i64 = arith.constant 17 : i64
    %1 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %c16_i64 = arith.constant 16 : i64
    %c3_i64 = arith.constant 3 : i64
    %2 = fir.box_addr %arg2 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %3 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %4 = fir.load %3 : !fir.ref<i64>
    %5 = arith.subi %c16_i64, %4 : i64
    %6 = fir.address_of(@f0) : (i64, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %7 = fir.convert %6 : ((i64, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> (() -> ())
    %8 = fir.convert %7 : (() -> ()) -> ((i64, i64) -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>)
    %9 = fir.call %8(%c3_i64, %5) : (i64, i64) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg})
    fir.save_result %9 to %1 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %10 = fir.declare %1 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %11 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %12 = arith.subi %c17_i64, %arg1 : i64
    fir.store %12 to %11 : !fir.ref<i64>
    %13 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %14 = fir.load %13 : !fir.ref<i64>
    %15 = fir.call @f0(%arg0, %14) : (i64, i64) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg})
    fir.save_result %15 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %16 = fir.declare %0 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %17 = fir.coordinate_of %16, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    %18 = fir.load %17 : !fir.ref<i64>
    %19 = fir.address_of(@g6) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %20 = fir.coordinate_of %19, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %18 to %20 : !fir.ref<i64>
    %21 = fir.coordinate_of %10, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    %22 = fir.load %21 : !fir.ref<i64>
    %23 = fir.address_of(@g7) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %24 = fir.coordinate_of %23, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %22 to %24 : !fir.ref<i64>
    return
  }
  fir.global @g6 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.global @g7 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  func.func @f8(%arg0: i64) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg}) {
    %c59_i64 = arith.constant 59 : i64
    %c58_i64 = arith.constant 58 : i64
    %0 = fir.alloca !fir.type<_QTbase{a:i64}>
    %c57_i64 = arith.constant 57 : i64
    %1 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %2 = fir.convert %1 : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %3 = fir.declare %2 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %4 = fir.address_of(@g2) : !fir.ref<i64>
    %5 = fir.convert %4 : (!fir.ref<i64>) -> i64
    %6 = fir.coordinate_of %3, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %5 to %6 : !fir.ref<i64>
    %7 = fir.declare %0 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %8 = fir.coordinate_of %7, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    fir.store %c58_i64 to %8 : !fir.ref<i64>
    %9 = fir.embox %7 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %10 = fir.convert %9 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    fir.call @f3(%arg0, %c57_i64, %10) : (i64, i64, !fir.class<!fir.type<_QTbase{a:i64}>>) -> ()
    %11 = fir.load %7 : !fir.ref<!fir.type<_QTbase{a:i64}>>
    %12 = fir.address_of(@g11) : !fir.ref<!fir.type<_QTbase{a:i64}>>
    fir.store %11 to %12 : !fir.ref<!fir.type<_QTbase{a:i64}>>
    %13 = arith.subi %c59_i64, %arg0 : i64
    %14 = fir.call @f0(%arg0, %13) : (i64, i64) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg})
    %15 = fir.convert %2 : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %15 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %14 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.global @g11 : !fir.type<_QTbase{a:i64}> {
    %0 = fir.zero_bits !fir.type<_QTbase{a:i64}>
    fir.has_value %0 : !fir.type<_QTbase{a:i64}>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
}
