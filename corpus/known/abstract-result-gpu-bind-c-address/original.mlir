module attributes {gpu.container_module} {
  func.func @f0(%arg0: i64) -> !fir.array<2x!fir.char<1,3>> {
    %c7_i8 = arith.constant 7 : i8
    %0 = fir.alloca !fir.type<_QTr1a46408b7269{a:i8,b:i64}>
    %1 = fir.alloca !fir.type<_QTr1a46408b7269{a:i8,b:i64}>
    %c0_i64 = arith.constant 0 : i64
    %c6_i64 = arith.constant 6 : i64
    %c5_i16 = arith.constant 5 : i16
    %c4_i64 = arith.constant 4 : i64
    %c2_i64 = arith.constant 2 : i64
    %2 = fir.alloca tuple<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>
    %c-7_i64 = arith.constant -7 : i64
    %3 = fir.alloca !fir.type<_QTre479568b4019{a:i16,b:i16}>
    %4 = fir.alloca !fir.type<_QTre479568b4019{a:i16,b:i16}>
    %c1_i64 = arith.constant 1 : i64
    %c0_i32 = arith.constant 0 : i32
    %5 = fir.alloca tuple<!fir.box<!fir.array<3xi64>>>
    %6 = fir.alloca !fir.array<3xi64>
    %7 = fir.alloca !fir.array<3xi64>
    %c3_i64 = arith.constant 3 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %8 = fir.alloca !fir.array<2x!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %c-2 = arith.constant -2 : index
    %c2 = arith.constant 2 : index
    %9 = fir.shape_shift %c-2, %c2 : (index, index) -> !fir.shapeshift<1>
    %10 = fir.declare %8(%9) typeparams %c3 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<2x!fir.char<1,3>>>, !fir.shapeshift<1>, index) -> !fir.ref<!fir.array<2x!fir.char<1,3>>>
    %11 = fir.convert %10 : (!fir.ref<!fir.array<2x!fir.char<1,3>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%12: index):  // 2 preds: ^bb0, ^bb2
    %13 = arith.cmpi slt, %12, %c6 : index
    cf.cond_br %13, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %14 = fir.coordinate_of %11, %12 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %15 = fir.convert %12 : (index) -> i64
    %16 = arith.addi %arg0, %15 : i64
    %17 = fir.convert %16 : (i64) -> i8
    %18 = fir.undefined !fir.char<1>
    %19 = fir.insert_value %18, %17, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %19 to %14 : !fir.ref<!fir.char<1>>
    %20 = arith.addi %12, %c1 : index
    cf.br ^bb1(%20 : index)
  ^bb3:  // pred: ^bb1
    %21 = fir.shape %c3 : (index) -> !fir.shape<1>
    %22 = fir.declare %7(%21) {uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi64>>
    %23 = fir.shape %c3 : (index) -> !fir.shape<1>
    %24 = fir.declare %6(%23) {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv3"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi64>>
    cf.br ^bb4(%c0 : index)
  ^bb4(%25: index):  // 2 preds: ^bb3, ^bb5
    %26 = arith.cmpi slt, %25, %c3 : index
    cf.cond_br %26, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %27 = fir.coordinate_of %24, %25 : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
    %28 = fir.convert %25 : (index) -> i64
    %29 = arith.addi %arg0, %28 : i64
    fir.store %29 to %27 : !fir.ref<i64>
    %30 = arith.addi %25, %c1 : index
    cf.br ^bb4(%30 : index)
  ^bb6:  // pred: ^bb4
    %31 = fir.embox %24(%23) : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi64>>
    %32 = fir.coordinate_of %5, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<3xi64>>>>, i32) -> !fir.ref<!fir.box<!fir.array<3xi64>>>
    fir.store %31 to %32 : !fir.ref<!fir.box<!fir.array<3xi64>>>
    fir.call @internal4(%5) : (!fir.ref<tuple<!fir.box<!fir.array<3xi64>>>>) -> ()
    %33 = fir.declare %3 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv6"} : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>
    %34 = fir.coordinate_of %33, a : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %35 = fir.convert %arg0 : (i64) -> i16
    fir.store %35 to %34 : !fir.ref<i16>
    %36 = fir.coordinate_of %33, b : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %37 = fir.array_coor %24(%23) %c2 : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    %38 = fir.load %37 : !fir.ref<i64>
    %39 = arith.muli %38, %c-7_i64 : i64
    %40 = fir.convert %39 : (i64) -> i16
    fir.store %40 to %36 : !fir.ref<i16>
    %41 = fir.coordinate_of %2, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>
    fir.store %33 to %41 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>
    fir.call @internal7(%2) : (!fir.ref<tuple<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>>) -> ()
    %42 = fir.coordinate_of %33, a : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %43 = fir.convert %c2_i64 : (i64) -> i16
    fir.store %43 to %42 : !fir.ref<i16>
    %44 = fir.coordinate_of %33, b : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %45 = arith.subi %c4_i64, %c3_i64 : i64
    %46 = fir.convert %45 : (i64) -> i16
    fir.store %46 to %44 : !fir.ref<i16>
    %47 = fir.coordinate_of %33, a : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    fir.store %c5_i16 to %47 : !fir.ref<i16>
    %48 = fir.coordinate_of %33, b : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %49 = fir.coordinate_of %33, a : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %50 = fir.load %49 : !fir.ref<i16>
    %51 = fir.convert %50 : (i16) -> i64
    %52 = arith.subi %c6_i64, %51 : i64
    %53 = fir.convert %52 : (i64) -> i16
    fir.store %53 to %48 : !fir.ref<i16>
    %54 = fir.load %33 : !fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>
    fir.save_result %54 to %4 : !fir.type<_QTre479568b4019{a:i16,b:i16}>, !fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>
    %55 = fir.declare %4 {uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>
    %56 = fir.declare %0 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>
    %57 = fir.coordinate_of %56, a : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<i8>
    fir.store %c7_i8 to %57 : !fir.ref<i8>
    %58 = fir.coordinate_of %56, b : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<i64>
    fir.store %arg0 to %58 : !fir.ref<i64>
    %59 = fir.load %56 : !fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>
    fir.save_result %59 to %1 : !fir.type<_QTr1a46408b7269{a:i8,b:i64}>, !fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>
    %60 = fir.declare %1 {uniq_name = "_QFEv11"} : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>
    %61 = fir.coordinate_of %60, a : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<i8>
    %62 = fir.load %61 : !fir.ref<i8>
    %63 = fir.convert %62 : (i8) -> i64
    %64 = fir.coordinate_of %60, b : (!fir.ref<!fir.type<_QTr1a46408b7269{a:i8,b:i64}>>) -> !fir.ref<i64>
    %65 = fir.load %64 : !fir.ref<i64>
    %66 = fir.coordinate_of %55, a : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %67 = fir.load %66 : !fir.ref<i16>
    %68 = fir.convert %67 : (i16) -> i64
    %69 = fir.coordinate_of %55, b : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %70 = fir.load %69 : !fir.ref<i16>
    %71 = fir.convert %70 : (i16) -> i64
    %72 = fir.address_of(@g12) : !fir.ref<i64>
    %73 = fir.load %72 : !fir.ref<i64>
    %74 = arith.muli %73, %c3_i64 : i64
    %75 = arith.addi %74, %63 : i64
    %76 = arith.muli %75, %c3_i64 : i64
    %77 = arith.addi %76, %65 : i64
    %78 = arith.muli %77, %c3_i64 : i64
    %79 = arith.addi %78, %68 : i64
    %80 = arith.muli %79, %c3_i64 : i64
    %81 = arith.addi %80, %71 : i64
    fir.store %81 to %72 : !fir.ref<i64>
    %82 = fir.load %24 : !fir.ref<!fir.array<3xi64>>
    fir.save_result %82 to %22(%21) : !fir.array<3xi64>, !fir.ref<!fir.array<3xi64>>, !fir.shape<1>
    cf.br ^bb7(%c0 : index)
  ^bb7(%83: index):  // 2 preds: ^bb6, ^bb8
    %84 = arith.cmpi slt, %83, %c3 : index
    cf.cond_br %84, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %85 = fir.coordinate_of %22, %83 : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
    %86 = fir.load %85 : !fir.ref<i64>
    %87 = fir.address_of(@g12) : !fir.ref<i64>
    %88 = fir.load %87 : !fir.ref<i64>
    %89 = arith.muli %88, %c3_i64 : i64
    %90 = arith.addi %89, %86 : i64
    fir.store %90 to %87 : !fir.ref<i64>
    %91 = arith.addi %83, %c1 : index
    cf.br ^bb7(%91 : index)
  ^bb9:  // pred: ^bb7
    %92 = fir.load %10 : !fir.ref<!fir.array<2x!fir.char<1,3>>>
    return %92 : !fir.array<2x!fir.char<1,3>>
  }
  func.func private @internal4(%arg0: !fir.ref<tuple<!fir.box<!fir.array<3xi64>>>> {fir.host_assoc}) {
    %c48_i64 = arith.constant 48 : i64
    %c47_i64 = arith.constant 47 : i64
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.shape %c3 : (index) -> !fir.shape<1>
    %1 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<3xi64>>>>, i32) -> !fir.ref<!fir.box<!fir.array<3xi64>>>
    %2 = fir.load %1 : !fir.ref<!fir.box<!fir.array<3xi64>>>
    %3 = fir.box_addr %2 : (!fir.box<!fir.array<3xi64>>) -> !fir.ref<!fir.array<3xi64>>
    %4 = fir.declare %3(%0) {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> !fir.ref<!fir.array<3xi64>>
    %5 = fir.array_coor %4(%0) %c2 : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    %6 = arith.addi %c47_i64, %c48_i64 : i64
    fir.store %6 to %5 : !fir.ref<i64>
    return
  }
  func.func private @internal7(%arg0: !fir.ref<tuple<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>> {fir.host_assoc}) {
    %c80_i64 = arith.constant 80 : i64
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>
    %1 = fir.load %0 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>
    %3 = fir.coordinate_of %2, b : (!fir.ref<!fir.type<_QTre479568b4019{a:i16,b:i16}>>) -> !fir.ref<i16>
    %4 = fir.convert %c80_i64 : (i64) -> i16
    fir.store %4 to %3 : !fir.ref<i16>
    return
  }
  fir.global @g12 : i64 {
    %0 = fir.zero_bits i64
    fir.has_value %0 : i64
  }
  func.func @f13(%arg0: i64) -> !fir.array<2x!fir.char<1,3>> {
    %c3_i64 = arith.constant 3 : i64
    %0 = fir.alloca !fir.array<2x!fir.char<1,3>>
    %c1_i64 = arith.constant 1 : i64
    %c166_i64 = arith.constant 166 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %1 = fir.alloca !fir.array<2x!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %c-2 = arith.constant -2 : index
    %c2 = arith.constant 2 : index
    %2 = fir.shape_shift %c-2, %c2 : (index, index) -> !fir.shapeshift<1>
    %3 = fir.declare %1(%2) typeparams %c3 {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<2x!fir.char<1,3>>>, !fir.shapeshift<1>, index) -> !fir.ref<!fir.array<2x!fir.char<1,3>>>
    %4 = fir.convert %3 : (!fir.ref<!fir.array<2x!fir.char<1,3>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%5: index):  // 2 preds: ^bb0, ^bb2
    %6 = arith.cmpi slt, %5, %c6 : index
    cf.cond_br %6, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %7 = fir.coordinate_of %4, %5 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %8 = fir.convert %5 : (index) -> i64
    %9 = arith.addi %c166_i64, %8 : i64
    %10 = fir.convert %9 : (i64) -> i8
    %11 = fir.undefined !fir.char<1>
    %12 = fir.insert_value %11, %10, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %12 to %7 : !fir.ref<!fir.char<1>>
    %13 = arith.addi %5, %c1 : index
    cf.br ^bb1(%13 : index)
  ^bb3:  // pred: ^bb1
    %14 = fir.convert %3 : (!fir.ref<!fir.array<2x!fir.char<1,3>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    cf.br ^bb4(%c0 : index)
  ^bb4(%15: index):  // 2 preds: ^bb3, ^bb5
    %16 = arith.cmpi slt, %15, %c6 : index
    cf.cond_br %16, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %17 = fir.coordinate_of %14, %15 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %18 = fir.convert %15 : (index) -> i64
    %19 = arith.addi %arg0, %18 : i64
    %20 = fir.convert %19 : (i64) -> i8
    %21 = fir.undefined !fir.char<1>
    %22 = fir.insert_value %21, %20, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.store %22 to %17 : !fir.ref<!fir.char<1>>
    %23 = arith.addi %15, %c1 : index
    cf.br ^bb4(%23 : index)
  ^bb6:  // pred: ^bb4
    %24 = fir.shape %c2 : (index) -> !fir.shape<1>
    %25 = fir.declare %0(%24) typeparams %c3 {uniq_name = "_QFEv15"} : (!fir.ref<!fir.array<2x!fir.char<1,3>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<2x!fir.char<1,3>>>
    %26 = fir.call @f0(%arg0) fastmath<contract> : (i64) -> !fir.array<2x!fir.char<1,3>>
    fir.save_result %26 to %25(%24) typeparams %c3 : !fir.array<2x!fir.char<1,3>>, !fir.ref<!fir.array<2x!fir.char<1,3>>>, !fir.shape<1>, index
    %27 = fir.convert %25 : (!fir.ref<!fir.array<2x!fir.char<1,3>>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
    cf.br ^bb7(%c0 : index)
  ^bb7(%28: index):  // 2 preds: ^bb6, ^bb8
    %29 = arith.cmpi slt, %28, %c6 : index
    cf.cond_br %29, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %30 = fir.coordinate_of %27, %28 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %31 = fir.load %30 : !fir.ref<!fir.char<1>>
    %32 = fir.extract_value %31, [0 : index] : (!fir.char<1>) -> i8
    %33 = fir.convert %32 : (i8) -> i64
    %34 = fir.address_of(@g12) : !fir.ref<i64>
    %35 = fir.load %34 : !fir.ref<i64>
    %36 = arith.muli %35, %c3_i64 : i64
    %37 = arith.addi %36, %33 : i64
    fir.store %37 to %34 : !fir.ref<i64>
    %38 = arith.addi %28, %c1 : index
    cf.br ^bb7(%38 : index)
  ^bb9:  // pred: ^bb7
    %39 = fir.load %3 : !fir.ref<!fir.array<2x!fir.char<1,3>>>
    return %39 : !fir.array<2x!fir.char<1,3>>
  }
  gpu.module @device {
    func.func @f0(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
      %c0_i32 = arith.constant 0 : i32
      %0 = fir.alloca tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %c5_i64 = arith.constant 5 : i64
      %c2_i64 = arith.constant 2 : i64
      %1 = fir.alloca !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      %2 = fir.dummy_scope : !fir.dscope
      %3 = fir.declare %arg2 dummy_scope %2 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %4 = fir.declare %1 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv2"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %5 = fir.coordinate_of %4, a : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
      %6 = fir.coordinate_of %5, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
      %7 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
      %8 = fir.coordinate_of %7, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
      %9 = fir.load %8 : !fir.ref<i8>
      %10 = fir.convert %9 : (i8) -> i64
      %11 = fir.convert %10 : (i64) -> i8
      fir.store %11 to %6 : !fir.ref<i8>
      %12 = fir.coordinate_of %4, b : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<i16>
      %13 = arith.muli %c2_i64, %c5_i64 : i64
      %14 = fir.convert %13 : (i64) -> i16
      fir.store %14 to %12 : !fir.ref<i16>
      %15 = fir.coordinate_of %0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      fir.store %4 to %15 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      fir.call @internal3(%0) : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>) -> ()
      %16 = fir.load %4 : !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      return %16 : !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
    }
    func.func private @internal3(%arg0: !fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>> {fir.host_assoc}) {
      %c26_i64 = arith.constant 26 : i64
      %c0_i32 = arith.constant 0 : i32
      %0 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %1 = fir.load %0 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv4"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %3 = fir.coordinate_of %2, b : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<i16>
      %4 = fir.convert %c26_i64 : (i64) -> i16
      fir.store %4 to %3 : !fir.ref<i16>
      return
    }
    func.func @f5(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
      %c1 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %0 = fir.alloca !fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>
      %1 = fir.alloca !fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>
      %c2 = arith.constant 2 : index
      %2 = fir.alloca tuple<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>
      %cst = arith.constant 4.000000e+01 : f32
      %c39_i8 = arith.constant 39 : i8
      %3 = fir.alloca !fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>
      %4 = fir.alloca !fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>
      %5 = fir.alloca (i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      %6 = fir.alloca !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      %c0_i32 = arith.constant 0 : i32
      %7 = fir.alloca tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %c3_i64 = arith.constant 3 : i64
      %c38_i64 = arith.constant 38 : i64
      %8 = fir.alloca !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      %9 = fir.dummy_scope : !fir.dscope
      %10 = fir.declare %arg2 dummy_scope %9 {uniq_name = "_QFEv6"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>, !fir.dscope) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %11 = fir.declare %8 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv7"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %12 = fir.coordinate_of %11, a : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
      %13 = fir.coordinate_of %12, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
      %14 = arith.muli %c38_i64, %c3_i64 : i64
      %15 = fir.convert %14 : (i64) -> i8
      fir.store %15 to %13 : !fir.ref<i8>
      %16 = fir.coordinate_of %11, b : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<i16>
      %17 = fir.coordinate_of %10, b : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<i16>
      %18 = fir.load %17 : !fir.ref<i16>
      %19 = fir.convert %18 : (i16) -> i64
      %20 = fir.convert %19 : (i64) -> i16
      fir.store %20 to %16 : !fir.ref<i16>
      %21 = fir.coordinate_of %7, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      fir.store %11 to %21 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      fir.call @internal8(%7) : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>) -> ()
      %22 = fir.address_of(@f0) : (i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      %23 = fir.convert %22 : ((i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>) -> (() -> ())
      %24 = fir.convert %23 : (() -> ()) -> ((i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>)
      fir.store %24 to %5 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %25 = fir.load %5 : !fir.ref<(i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %26 = fir.call %25(%arg1, %arg1, %11) proc_attrs<bind_c> fastmath<contract> : (i64, i64, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      fir.save_result %26 to %6 : !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %27 = fir.declare %6 {uniq_name = "_QFEv10"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %28 = fir.declare %3 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEv11"} : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>
      %29 = fir.coordinate_of %28, a : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<i8>
      fir.store %c39_i8 to %29 : !fir.ref<i8>
      %30 = fir.coordinate_of %28, b : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<f32>
      %31 = fir.convert %arg1 : (i64) -> f32
      fir.store %31 to %30 : !fir.ref<f32>
      %32 = fir.coordinate_of %28, c : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<f32>
      fir.store %cst to %32 : !fir.ref<f32>
      %33 = fir.coordinate_of %2, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>
      fir.store %28 to %33 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>
      fir.call @internal12(%2) : (!fir.ref<tuple<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>>) -> ()
      %34 = fir.shape %c2 : (index) -> !fir.shape<1>
      %35 = fir.declare %1(%34) {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>
      %36 = fir.shape %c2 : (index) -> !fir.shape<1>
      %37 = fir.declare %0(%36) {uniq_name = "_QFEv15"} : (!fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>
      cf.br ^bb1(%c0 : index)
    ^bb1(%38: index):  // 2 preds: ^bb0, ^bb2
      %39 = arith.cmpi slt, %38, %c2 : index
      cf.cond_br %39, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %40 = fir.coordinate_of %37, %38 : (!fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>, index) -> !fir.ref<!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>
      %41 = fir.coordinate_of %40, a : (!fir.ref<!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>) -> !fir.ref<!fir.type<_QTrbf8c1255ae89{a:i128}>>
      %42 = fir.coordinate_of %41, a : (!fir.ref<!fir.type<_QTrbf8c1255ae89{a:i128}>>) -> !fir.ref<i128>
      %43 = fir.coordinate_of %27, a : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
      %44 = fir.coordinate_of %43, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
      %45 = fir.load %44 : !fir.ref<i8>
      %46 = fir.convert %45 : (i8) -> i64
      %47 = fir.convert %38 : (index) -> i64
      %48 = arith.addi %46, %47 : i64
      %49 = fir.convert %48 : (i64) -> i128
      fir.store %49 to %42 : !fir.ref<i128>
      %50 = arith.addi %38, %c1 : index
      cf.br ^bb1(%50 : index)
    ^bb3:  // pred: ^bb1
      %51 = fir.load %37 : !fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>
      fir.save_result %51 to %35(%34) : !fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>, !fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>, !fir.shape<1>
      cf.br ^bb4(%c0 : index)
    ^bb4(%52: index):  // 2 preds: ^bb3, ^bb5
      %53 = arith.cmpi slt, %52, %c2 : index
      cf.cond_br %53, ^bb5, ^bb6
    ^bb5:  // pred: ^bb4
      %54 = fir.coordinate_of %35, %52 : (!fir.ref<!fir.array<2x!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>>, index) -> !fir.ref<!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>
      %55 = fir.coordinate_of %54, a : (!fir.ref<!fir.type<_QTrbbbbd33f836c{a:!fir.type<_QTrbf8c1255ae89{a:i128}>}>>) -> !fir.ref<!fir.type<_QTrbf8c1255ae89{a:i128}>>
      %56 = fir.coordinate_of %55, a : (!fir.ref<!fir.type<_QTrbf8c1255ae89{a:i128}>>) -> !fir.ref<i128>
      %57 = fir.load %56 : !fir.ref<i128>
      %58 = fir.convert %57 : (i128) -> i64
      %59 = fir.address_of(@g16) : !fir.ref<i64>
      %60 = fir.load %59 : !fir.ref<i64>
      %61 = arith.muli %60, %c3_i64 : i64
      %62 = arith.addi %61, %58 : i64
      fir.store %62 to %59 : !fir.ref<i64>
      %63 = arith.addi %52, %c1 : index
      cf.br ^bb4(%63 : index)
    ^bb6:  // pred: ^bb4
      %64 = fir.load %28 : !fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>
      fir.save_result %64 to %4 : !fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>, !fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>
      %65 = fir.declare %4 {uniq_name = "_QFEv17"} : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>
      %66 = fir.coordinate_of %65, a : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<i8>
      %67 = fir.load %66 : !fir.ref<i8>
      %68 = fir.convert %67 : (i8) -> i64
      %69 = fir.coordinate_of %65, b : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<f32>
      %70 = fir.load %69 : !fir.ref<f32>
      %71 = arith.bitcast %70 : f32 to i32
      %72 = fir.convert %71 : (i32) -> i64
      %73 = fir.coordinate_of %65, c : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<f32>
      %74 = fir.load %73 : !fir.ref<f32>
      %75 = arith.bitcast %74 : f32 to i32
      %76 = fir.convert %75 : (i32) -> i64
      %77 = fir.address_of(@g18) : !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      fir.copy %27 to %77 no_overlap : !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>, !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %78 = fir.address_of(@g16) : !fir.ref<i64>
      %79 = fir.load %78 : !fir.ref<i64>
      %80 = arith.muli %79, %c3_i64 : i64
      %81 = arith.addi %80, %68 : i64
      %82 = arith.muli %81, %c3_i64 : i64
      %83 = arith.addi %82, %72 : i64
      %84 = arith.muli %83, %c3_i64 : i64
      %85 = arith.addi %84, %76 : i64
      fir.store %85 to %78 : !fir.ref<i64>
      %86 = fir.load %11 : !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      return %86 : !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
    }
    func.func private @internal8(%arg0: !fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>> {fir.host_assoc}) {
      %c3_i64 = arith.constant 3 : i64
      %c61_i64 = arith.constant 61 : i64
      %c0_i32 = arith.constant 0 : i32
      %0 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %1 = fir.load %0 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>>
      %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv9"} : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>
      %3 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>>) -> !fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>
      %4 = fir.coordinate_of %3, a : (!fir.ref<!fir.type<_QTr1782a566735f{a:i8}>>) -> !fir.ref<i8>
      %5 = arith.muli %c61_i64, %c3_i64 : i64
      %6 = fir.convert %5 : (i64) -> i8
      fir.store %6 to %4 : !fir.ref<i8>
      return
    }
    func.func private @internal12(%arg0: !fir.ref<tuple<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>> {fir.host_assoc}) {
      %c100_i8 = arith.constant 100 : i8
      %c0_i32 = arith.constant 0 : i32
      %0 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>
      %1 = fir.load %0 : !fir.llvm_ptr<!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>>
      %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEv13"} : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>
      %3 = fir.coordinate_of %2, a : (!fir.ref<!fir.type<_QTreba3ee2ceaaa{a:i8,b:f32,c:f32}>>) -> !fir.ref<i8>
      fir.store %c100_i8 to %3 : !fir.ref<i8>
      return
    }
    fir.global @g16 : i64 {
      %0 = fir.zero_bits i64
      fir.has_value %0 : i64
    }
    fir.global @g18 : !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}> {
      %0 = fir.zero_bits !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
      fir.has_value %0 : !fir.type<_QTr50c60ef00999{a:!fir.type<_QTr1782a566735f{a:i8}>,b:i16}>
    }
  }
}
