module attributes {gpu.container_module} {
  func.func @f0(%arg0: i64, %arg1: i64) -> !fir.array<1xi32> {
    %c2_i64 = arith.constant 2 : i64
    %0 = fir.alloca !fir.array<1xi32>
    %c1 = arith.constant 1 : index
    %1 = fir.shape %c1 : (index) -> !fir.shape<1>
    %2 = fir.zero_bits !fir.array<1xi32>
    %3 = fir.convert %arg0 : (i64) -> i32
    %4 = fir.insert_value %2, %3, [0 : index] : (!fir.array<1xi32>, i32) -> !fir.array<1xi32>
    fir.store %4 to %0 : !fir.ref<!fir.array<1xi32>>
    %5 = fir.array_coor %0(%1) %c1 : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %6 = arith.subi %c2_i64, %arg0 : i64
    %7 = fir.convert %6 : (i64) -> i32
    fir.store %7 to %5 : !fir.ref<i32>
    %8 = fir.load %0 : !fir.ref<!fir.array<1xi32>>
    return %8 : !fir.array<1xi32>
  }
  func.func @f1(%arg0: !fir.class<!fir.type<_QTbase{a:i64}>>, %arg1: i64) {
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<1xi32>
    %c1 = arith.constant 1 : index
    %c3_i64 = arith.constant 3 : i64
    %1 = fir.box_addr %arg0 : (!fir.class<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
    %2 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %3 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %4 = fir.load %3 : !fir.ref<i64>
    %5 = arith.muli %4, %c3_i64 : i64
    fir.store %5 to %2 : !fir.ref<i64>
    %6 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<i64>
    %7 = fir.load %6 : !fir.ref<i64>
    %8 = arith.muli %7, %c3_i64 : i64
    %9 = fir.shape %c1 : (index) -> !fir.shape<1>
    %10 = fir.call @f0(%arg1, %8) : (i64, i64) -> !fir.array<1xi32>
    fir.save_result %10 to %0(%9) : !fir.array<1xi32>, !fir.ref<!fir.array<1xi32>>, !fir.shape<1>
    %11 = fir.coordinate_of %0, %c0 : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %12 = fir.load %11 : !fir.ref<i32>
    %13 = fir.convert %12 : (i32) -> i64
    %14 = fir.address_of(@g2) : !fir.ref<i64>
    %15 = fir.load %14 : !fir.ref<i64>
    %16 = arith.muli %15, %c3_i64 : i64
    %17 = arith.addi %16, %13 : i64
    fir.store %17 to %14 : !fir.ref<i64>
    return
  }
  fir.global @g2 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f3(%arg0: i64, %arg1: i64, %arg2: i32) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg}) {
    %0 = fir.alloca !fir.type<_QTbase{a:i64}>
    %c0_i64 = arith.constant 0 : i64
    %1 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %2 = fir.coordinate_of %1, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %c0_i64 to %2 : !fir.ref<i64>
    %3 = fir.zero_bits !fir.type<_QTbase{a:i64}>
    %4 = fir.insert_value %3, %arg0, ["a", !fir.type<_QTbase{a:i64}>] : (!fir.type<_QTbase{a:i64}>, i64) -> !fir.type<_QTbase{a:i64}>
    fir.store %4 to %0 : !fir.ref<!fir.type<_QTbase{a:i64}>>
    %5 = fir.embox %0 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.type<_QTbase{a:i64}>>
    %6 = fir.convert %5 : (!fir.box<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.type<_QTbase{a:i64}>>
    fir.call @f1(%6, %arg0) : (!fir.class<!fir.type<_QTbase{a:i64}>>, i64) -> ()
    fir.call @use4(%0) : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> ()
    %7 = fir.load %1 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %7 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  func.func private @use4(!fir.ref<!fir.type<_QTbase{a:i64}>>)
  func.func @f5(%arg0: i64, %arg1: i64, %arg2: i16 {llvm.signext}, %arg3: !fir.ref<!fir.type<_QTr1821b1ed3b65{a:complex<f64>,b:i64}>>) {
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %c2_i64 = arith.constant 2 : i64
    %1 = fir.coordinate_of %arg3, b : (!fir.ref<!fir.type<_QTr1821b1ed3b65{a:complex<f64>,b:i64}>>) -> !fir.ref<i64>
    %2 = fir.load %1 : !fir.ref<i64>
    %3 = arith.addi %arg0, %arg0 : i64
    %4 = fir.convert %3 : (i64) -> i32
    %5 = fir.call @f3(%c2_i64, %2, %4) : (i64, i64, i32) -> (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {llvm.inreg})
    fir.save_result %5 to %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %6 = fir.coordinate_of %0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    %7 = fir.load %6 : !fir.ref<i64>
    %8 = fir.address_of(@g6) : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %9 = fir.coordinate_of %8, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %7 to %9 : !fir.ref<i64>
    return
  }
  fir.global @g6 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    fir.has_value %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
  fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
  fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  gpu.module @device {
    func.func @f0(%arg0: i16 {llvm.signext}, %arg1: i64, %arg2: i64) -> (!fir.type<_QTr8c783f2994a3{a:complex<f64>}> {llvm.inreg}) {
      %cst = arith.constant 5.000000e+00 : f64
      %c4_i64 = arith.constant 4 : i64
      %cst_0 = arith.constant 3.000000e+00 : f64
      %cst_1 = arith.constant 2.000000e+00 : f64
      %0 = fir.alloca !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      %1 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>) -> !fir.ref<complex<f64>>
      %2 = fir.undefined complex<f64>
      %3 = fir.insert_value %2, %cst_1, [0 : index] : (complex<f64>, f64) -> complex<f64>
      %4 = fir.insert_value %3, %cst_0, [1 : index] : (complex<f64>, f64) -> complex<f64>
      fir.store %4 to %1 : !fir.ref<complex<f64>>
      %5 = fir.coordinate_of %0, a : (!fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>) -> !fir.ref<complex<f64>>
      %6 = fir.undefined complex<f64>
      %7 = fir.convert %arg0 : (i16) -> i64
      %8 = arith.subi %c4_i64, %7 : i64
      %9 = fir.convert %8 : (i64) -> f64
      %10 = fir.insert_value %6, %9, [0 : index] : (complex<f64>, f64) -> complex<f64>
      %11 = fir.insert_value %10, %cst, [1 : index] : (complex<f64>, f64) -> complex<f64>
      fir.store %11 to %5 : !fir.ref<complex<f64>>
      %12 = fir.load %0 : !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      return %12 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
    }
    func.func @f1(%arg0: i64, %arg1: i64) -> !fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>> {
      %0 = fir.alloca !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      %c25_i64 = arith.constant 25 : i64
      %c24_i64 = arith.constant 24 : i64
      %c0_i64 = arith.constant 0 : i64
      %1 = fir.alloca !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      %c23_i16 = arith.constant 23 : i16
      %c2_i64 = arith.constant 2 : i64
      %2 = fir.alloca !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      %c3_i64 = arith.constant 3 : i64
      %3 = fir.alloca !fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>
      %4 = fir.zero_bits !fir.ptr<!fir.type<_QTbase{a:i64}>>
      %5 = fir.embox %4 : (!fir.ptr<!fir.type<_QTbase{a:i64}>>) -> !fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>
      fir.store %5 to %3 : !fir.ref<!fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>>
      %6 = fir.declare %3 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>>) -> !fir.ref<!fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>>
      %7 = fir.address_of(@g3) : !fir.ref<!fir.type<_QTbase{a:i64}>>
      %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.ref<!fir.type<_QTbase{a:i64}>>
      %9 = fir.embox %8 : (!fir.ref<!fir.type<_QTbase{a:i64}>>) -> !fir.box<!fir.ptr<!fir.type<_QTbase{a:i64}>>>
      %10 = fir.convert %9 : (!fir.box<!fir.ptr<!fir.type<_QTbase{a:i64}>>>) -> !fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>
      fir.store %10 to %6 : !fir.ref<!fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>>
      %11 = arith.muli %arg0, %c3_i64 : i64
      %12 = fir.convert %11 : (i64) -> i16
      %13 = fir.call @f0(%12, %arg1, %arg0) : (i16 {llvm.signext}, i64, i64) -> (!fir.type<_QTr8c783f2994a3{a:complex<f64>}> {llvm.inreg})
      fir.save_result %13 to %2 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>, !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      %14 = fir.call @f0(%c23_i16, %arg1, %c2_i64) : (i16 {llvm.signext}, i64, i64) -> (!fir.type<_QTr8c783f2994a3{a:complex<f64>}> {llvm.inreg})
      fir.save_result %14 to %1 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>, !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      %15 = arith.cmpi sgt, %arg0, %c0_i64 : i64
      fir.if %15 {
        %26 = fir.convert %c24_i64 : (i64) -> i16
        %27 = fir.call @f0(%26, %c25_i64, %c0_i64) : (i16 {llvm.signext}, i64, i64) -> (!fir.type<_QTr8c783f2994a3{a:complex<f64>}> {llvm.inreg})
        fir.save_result %27 to %0 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>, !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
        %28 = fir.address_of(@g5) : !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
        fir.copy %0 to %28 no_overlap : !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>, !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      }
      %16 = fir.address_of(@g6) : !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      fir.copy %1 to %16 no_overlap : !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>, !fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>
      %17 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTr8c783f2994a3{a:complex<f64>}>>) -> !fir.ref<complex<f64>>
      %18 = fir.load %17 : !fir.ref<complex<f64>>
      %19 = fir.extract_value %18, [1 : index] : (complex<f64>) -> f64
      %20 = arith.bitcast %19 : f64 to i64
      %21 = fir.address_of(@g7) : !fir.ref<i64>
      %22 = fir.load %21 : !fir.ref<i64>
      %23 = arith.muli %22, %c3_i64 : i64
      %24 = arith.addi %23, %20 : i64
      fir.store %24 to %21 : !fir.ref<i64>
      %25 = fir.load %6 : !fir.ref<!fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>>
      return %25 : !fir.class<!fir.ptr<!fir.type<_QTbase{a:i64}>>>
    }
    fir.global @g3 target : !fir.type<_QTbase{a:i64}> {
      %0 = fir.zero_bits !fir.type<_QTbase{a:i64}>
      fir.has_value %0 : !fir.type<_QTbase{a:i64}>
    }
    fir.global @g5 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}> {
      %0 = fir.zero_bits !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      fir.has_value %0 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
    }
    fir.global @g6 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}> {
      %0 = fir.zero_bits !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
      fir.has_value %0 : !fir.type<_QTr8c783f2994a3{a:complex<f64>}>
    }
    fir.global @g7 : i64 {
      %0 = fir.zero_bits i64
      fir.has_value %0 : i64
    }
    fir.type_info @_QTbase noinit nodestroy nofinal : !fir.type<_QTbase{a:i64}>
    fir.type_info @_QTextension noinit nodestroy nofinal extends !fir.type<_QTbase{a:i64}> : !fir.type<_QTextension{base:!fir.type<_QTbase{a:i64}>,b:i32}>
  }
}
