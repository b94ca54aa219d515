module {
  func.func private @f0(i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  func.func @f1(%arg0: i64 {fir.bindc_name = "a2"}, %arg1: !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>> {fir.bindc_name = "a3"}) {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %1 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %c3_i32 = arith.constant 3 : i32
    %c0_i64 = arith.constant 0 : i64
    %2 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %3 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %c5_i64 = arith.constant 5 : i64
    %c2_i64 = arith.constant 2 : i64
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.declare %arg1 dummy_scope %4 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %6 = arith.muli %arg0, %c5_i64 : i64
    %7 = fir.call @f0(%c2_i64, %6, %5) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.save_result %7 to %3 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %8 = fir.declare %3 {uniq_name = "_QFEv5"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.save_result %7 to %2 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %9 = arith.cmpi sgt, %arg0, %c0_i64 : i64
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %10 = fir.coordinate_of %5, a : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i32>
    fir.store %c3_i32 to %10 : !fir.ref<i32>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %11 = fir.address_of(@f0) : (i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %12 = fir.convert %11 : ((i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>) -> (() -> ())
    %13 = fir.convert %12 : (() -> ()) -> ((i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>)
    %14 = fir.call %13(%arg0, %arg0, %8) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.save_result %14 to %1 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %15 = fir.declare %1 {uniq_name = "_QFEv6"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %16 = fir.load %15 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %17 = fir.address_of(@g7) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %16 to %17 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %18 = fir.call @f0(%arg0, %arg0, %8) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.save_result %18 to %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %19 = fir.declare %0 {uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %20 = fir.load %19 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %21 = fir.address_of(@g9) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %20 to %21 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %22 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i32>
    %23 = fir.load %22 : !fir.ref<i32>
    %24 = fir.convert %23 : (i32) -> i64
    %25 = fir.coordinate_of %2, b : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i8>
    %26 = fir.load %25 : !fir.ref<i8>
    %27 = fir.convert %26 : (i8) -> i64
    %28 = fir.load %8 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %29 = fir.address_of(@g10) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %28 to %29 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %30 = fir.address_of(@g11) : !fir.ref<i64>
    %31 = fir.load %30 : !fir.ref<i64>
    %32 = arith.muli %31, %c3_i64 : i64
    %33 = arith.addi %32, %24 : i64
    %34 = arith.muli %33, %c3_i64 : i64
    %35 = arith.addi %34, %27 : i64
    fir.store %35 to %30 : !fir.ref<i64>
    return
  }
  fir.global @g7 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g9 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g10 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g11 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f12(%arg0: i64, %arg1: i64) -> !fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}> {
    %0 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %1 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %c5_i64 = arith.constant 5 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_i64 = arith.constant 0 : i64
    %c73_i64 = arith.constant 73 : i64
    %2 = fir.alloca !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    %c72_i64 = arith.constant 72 : i64
    %c71_i64 = arith.constant 71 : i64
    %c70_i8 = arith.constant 70 : i8
    %3 = fir.alloca !fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<asynchronous>, uniq_name = "_QFEv13"} : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>
    %5 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
    %6 = fir.coordinate_of %5, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
    fir.store %c70_i8 to %6 : !fir.ref<i8>
    %7 = fir.coordinate_of %4, b : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<i64>
    fir.store %c71_i64 to %7 : !fir.ref<i64>
    %8 = fir.coordinate_of %4, c : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<i16>
    %9 = arith.subi %c72_i64, %arg1 : i64
    %10 = fir.convert %9 : (i64) -> i16
    fir.store %10 to %8 : !fir.ref<i16>
    %11 = fir.declare %2 {uniq_name = "_QFEv14"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %12 = fir.coordinate_of %11, a : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i32>
    %13 = fir.coordinate_of %4, b : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<i64>
    %14 = fir.load %13 : !fir.ref<i64>
    %15 = fir.convert %14 : (i64) -> i32
    fir.store %15 to %12 : !fir.ref<i32>
    %16 = fir.coordinate_of %11, b : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i8>
    %17 = fir.convert %c73_i64 : (i64) -> i8
    fir.store %17 to %16 : !fir.ref<i8>
    %18 = fir.address_of(@f1) : (i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> ()
    fir.call %18(%arg1, %11) fastmath<contract> : (i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> ()
    %19 = arith.cmpi sgt, %arg1, %c0_i64 : i64
    cf.cond_br %19, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %20 = fir.coordinate_of %11, b : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<i8>
    %21 = fir.coordinate_of %4, c : (!fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>) -> !fir.ref<i16>
    %22 = fir.load %21 : !fir.ref<i16>
    %23 = fir.convert %22 : (i16) -> i64
    %24 = fir.convert %23 : (i64) -> i8
    fir.store %24 to %20 : !fir.ref<i8>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %25 = arith.subi %c2, %c1 : index
    fir.do_loop %arg2 = %c0 to %25 step %c1 {
      fir.call @f1(%arg1, %11) fastmath<contract> : (i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> ()
    }
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %26 = arith.muli %arg0, %c5_i64 : i64
    %27 = fir.call @f0(%arg1, %26, %11) fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.save_result %27 to %1 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %28 = fir.declare %1 {uniq_name = "_QFEv15"} : (!fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>) -> !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.save_result %27 to %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>, !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %29 = fir.load %0 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %30 = fir.address_of(@g16) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %29 to %30 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %31 = fir.load %28 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %32 = fir.address_of(@g17) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %31 to %32 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %33 = fir.load %11 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %34 = fir.address_of(@g18) : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    fir.store %33 to %34 : !fir.ref<!fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>>
    %35 = fir.load %4 : !fir.ref<!fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>>
    return %35 : !fir.type<_QTr5121b07f1719{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i64,c:i16}>
  }
  fir.global @g16 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g17 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  fir.global @g18 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}> {
    %0 = fir.zero_bits !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
    fir.has_value %0 : !fir.type<_QTrf1db1f5b9129{a:i32,b:i8}>
  }
  func.func private @f19(!fir.ptr<f80>) -> !fir.ptr<f80>
  fir.global @g20 : !fir.ptr<f80>
  func.func private @f21(!fir.ptr<f80>) -> !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>
  func.func @f22(%arg0: !fir.ptr<f80>) -> !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}> {
    %0 = fir.alloca !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>
    %1 = fir.call @f21(%arg0) : (!fir.ptr<f80>) -> !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>
    fir.save_result %1 to %0 : !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>, !fir.ref<!fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>>
    %2 = fir.load %0 : !fir.ref<!fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>>
    return %2 : !fir.type<_QTr1fc3d69013ca{a:i8,b:!fir.ptr<f80>}>
  }
}
