module {
  func.func @f0(%arg0: !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>> {fir.bindc_name = "a1"}, %arg1: i64) -> !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}> {
    %cst = arith.constant 4.000000e+00 : f80
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3_i64 = arith.constant 3 : i64
    %cst_0 = arith.constant 2.000000e+00 : f80
    %c96_i64 = arith.constant 96 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 {uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %2 = fir.call @calloc(%c1_i64, %c96_i64) : (i64, i64) -> !fir.ref<i8>
    %3 = fir.convert %2 : (!fir.ref<i8>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %4 = fir.declare %3 {uniq_name = "_QFEv3"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %5 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<f80>
    fir.store %cst_0 to %5 : !fir.ref<f80>
    %6 = fir.coordinate_of %4, b : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<i8>
    %7 = arith.xori %arg1, %c3_i64 : i64
    %8 = fir.convert %7 : (i64) -> i8
    fir.store %8 to %6 : !fir.ref<i8>
    %9 = fir.coordinate_of %4, c : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<i32>
    %10 = fir.convert %arg1 : (i64) -> i32
    fir.store %10 to %9 : !fir.ref<i32>
    %11 = arith.subi %c1, %c1 : index
    fir.do_loop %arg2 = %c0 to %11 step %c1 {
      %13 = arith.subi %c3, %c1 : index
      fir.do_loop %arg3 = %c0 to %13 step %c1 {
        %14 = fir.coordinate_of %1, a : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<f80>
        fir.store %cst to %14 : !fir.ref<f80>
      }
    }
    %12 = fir.load %4 : !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    fir.call @free(%2) : (!fir.ref<i8>) -> ()
    return %12 : !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
  }
  func.func private @calloc(i64, i64) -> !fir.ref<i8>
  func.func private @free(!fir.ref<i8>)
  func.func @f4(%arg0: !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, %arg1: i64) -> !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}> {
    %c16_i80 = arith.constant 16 : i80
    %0 = fir.alloca !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    %c3_i64 = arith.constant 3 : i64
    %1 = fir.alloca !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    %c36_i64 = arith.constant 36 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0_i32 = arith.constant 0 : i32
    %2 = fir.alloca tuple<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>
    %3 = fir.alloca !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.declare %arg0 dummy_scope %4 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %6 = fir.declare %3 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv6"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %7 = fir.zero_bits !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    %8 = fir.convert %arg1 : (i64) -> i8
    %9 = fir.insert_value %7, %8, ["b", !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>] : (!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>, i8) -> !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    fir.store %9 to %6 : !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %10 = fir.coordinate_of %2, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>
    fir.store %6 to %10 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>
    fir.call @internal7(%2) : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>>) -> ()
    %11 = fir.call @f0(%6, %c36_i64) fastmath<contract> : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, i64) -> !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    fir.save_result %11 to %1 : !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>, !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %12 = fir.declare %1 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    fir.copy %12 to %5 : !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %13 = fir.call @f0(%6, %arg1) fastmath<contract> : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>, i64) -> !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
    fir.save_result %13 to %0 : !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>, !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %14 = fir.declare %0 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    fir.call @use11(%14) : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> ()
    %15 = fir.coordinate_of %12, a : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<f80>
    %16 = fir.load %15 : !fir.ref<f80>
    %17 = arith.bitcast %16 : f80 to i80
    %18 = arith.shrui %17, %c16_i80 : i80
    %19 = fir.convert %18 : (i80) -> i64
    %20 = fir.coordinate_of %12, b : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<i8>
    %21 = fir.load %20 : !fir.ref<i8>
    %22 = fir.convert %21 : (i8) -> i64
    %23 = fir.coordinate_of %12, c : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<i32>
    %24 = fir.load %23 : !fir.ref<i32>
    %25 = fir.convert %24 : (i32) -> i64
    %26 = fir.address_of(@g12) : !fir.ref<i64>
    %27 = fir.load %26 : !fir.ref<i64>
    %28 = arith.muli %27, %c3_i64 : i64
    %29 = arith.addi %28, %19 : i64
    %30 = arith.muli %29, %c3_i64 : i64
    %31 = arith.addi %30, %22 : i64
    %32 = arith.muli %31, %c3_i64 : i64
    %33 = arith.addi %32, %25 : i64
    fir.store %33 to %26 : !fir.ref<i64>
    %34 = fir.load %6 : !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    return %34 : !fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>
  }
  func.func private @internal7(%arg0: !fir.ref<tuple<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>> {fir.host_assoc}) {
    %c50_i32 = arith.constant 50 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>
    %1 = fir.load %0 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>
    %3 = fir.coordinate_of %2, c : (!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>) -> !fir.ref<i32>
    fir.store %c50_i32 to %3 : !fir.ref<i32>
    return
  }
  func.func private @use11(!fir.ref<!fir.type<_QTr2c72a1f4cf2{a:f80,b:i8,c:i32}>>)
  fir.global @g12 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
}
