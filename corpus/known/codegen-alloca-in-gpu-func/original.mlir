module attributes {gpu.container_module} {
  func.func @f0(%arg0: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, %arg1: i64) -> !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %0 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg0(%1) dummy_scope %2 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, !fir.dscope) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %4 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %5 = fir.declare %0(%4) {uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %6 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.store %6 to %5 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %7 = fir.load %5 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    return %7 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  func.func @f3(%arg0: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, %arg1: i64) -> !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %c3_i64 = arith.constant 3 : i64
    %cst = arith.constant 1.600000e+01 : f80
    %0 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.declare %arg0(%1) dummy_scope %2 {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, !fir.dscope) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %4 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %5 = fir.declare %0(%4) {uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %6 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.store %6 to %5 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %7 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %8 = fir.address_of(@g6) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %9 = fir.declare %8(%7) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv7"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %10 = fir.call @f0(%3, %arg1) fastmath<contract> : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, i64) -> !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.save_result %10 to %9(%7) : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>, !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>
    %11 = fir.array_coor %5(%4) %c1, %c3, %c1, %c1 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, index, index, index, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %12 = fir.coordinate_of %11, a : (!fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>) -> !fir.ref<f80>
    fir.store %cst to %12 : !fir.ref<f80>
    %13 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %14 = fir.address_of(@g6) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %15 = fir.declare %14(%13) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv8"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %16 = fir.call @f0(%5, %c3_i64) fastmath<contract> : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, i64) -> !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.save_result %16 to %15(%13) : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>, !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>
    %17 = fir.load %5 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    return %17 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  fir.global @g6 target : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %0 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.has_value %0 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  func.func @f9(%arg0: i64, %arg1: i64) {
    %0 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %2 = fir.declare %0(%1) {uniq_name = "_QFEv10"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %3 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.store %3 to %2 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %4 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %5 = fir.address_of(@g6) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %6 = fir.declare %5(%4) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEv11"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %7 = fir.call @f3(%2, %arg0) fastmath<contract> : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, i64) -> !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.save_result %7 to %6(%4) : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>, !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>
    %8 = fir.load %2 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %9 = fir.address_of(@g12) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    fir.store %8 to %9 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    return
  }
  fir.global @g12 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %0 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.has_value %0 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  func.func @f13(%arg0: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, %arg1: i64, %arg2: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, %arg3: i64) {
    %cst = arith.constant 6.900000e+01 : f80
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.declare %arg0(%0) dummy_scope %1 {uniq_name = "_QFEv14"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, !fir.dscope) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %3 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %4 = fir.declare %arg2(%3) dummy_scope %1 {uniq_name = "_QFEv15"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, !fir.dscope) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    fir.call @f9(%arg3, %arg1) fastmath<contract> : (i64, i64) -> ()
    %5 = fir.array_coor %2(%0) %c2, %c2, %c1, %c1 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, index, index, index, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %6 = fir.coordinate_of %5, a : (!fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>) -> !fir.ref<f80>
    fir.store %cst to %6 : !fir.ref<f80>
    return
  }
  omp.private {type = private} @private16 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> init {
  ^bb0(%arg0: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, %arg1: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>):
    %0 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %c86_i64 = arith.constant 86 : i64
    %c85_i64 = arith.constant 85 : i64
    %c0 = arith.constant 0 : index
    %c12 = arith.constant 12 : index
    %1 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2_i64 = arith.constant 2 : i64
    %2 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %3 = fir.declare %1(%2) {uniq_name = "_QFEv17"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %4 = fir.convert %3 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    cf.br ^bb1(%c0 : index)
  ^bb1(%5: index):  // 2 preds: ^bb0, ^bb2
    %6 = arith.cmpi slt, %5, %c12 : index
    cf.cond_br %6, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %7 = fir.coordinate_of %4, %5 : (!fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %8 = fir.zero_bits !fir.type<_QTr5aaa1f0855f0{a:f80}>
    fir.store %8 to %7 : !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    %9 = arith.addi %5, %c1 : index
    cf.br ^bb1(%9 : index)
  ^bb3:  // pred: ^bb1
    %10 = arith.xori %c85_i64, %c86_i64 : i64
    %11 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
    %12 = fir.declare %0(%11) {uniq_name = "_QFEv18"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %13 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.store %13 to %12 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    fir.call @f13(%3, %10, %12, %c2_i64) fastmath<contract> : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, i64, !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, i64) -> ()
    %14 = fir.load %12 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %15 = fir.address_of(@g19) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    fir.store %14 to %15 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %16 = fir.load %3 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    %17 = fir.address_of(@g20) : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    fir.store %16 to %17 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
    omp.yield(%arg1 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>)
  }
  fir.global @g19 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %0 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.has_value %0 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  fir.global @g20 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>> {
    %0 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
    fir.has_value %0 : !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
  }
  gpu.module @device {
    gpu.func @f0(%arg0: i64, %arg1: i64, %arg2: !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>) -> !fir.array<2x4x1x!fir.logical<8>> {
      %c12 = arith.constant 12 : index
      %c0_i64 = arith.constant 0 : i64
      %c16_i80 = arith.constant 16 : i80
      %c0 = arith.constant 0 : index
      %c8 = arith.constant 8 : index
      %0 = fir.alloca !fir.array<2x4x1x!fir.logical<8>>
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %c3 = arith.constant 3 : index
      %1 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
      %2 = fir.dummy_scope : !fir.dscope
      %3 = fir.declare %arg2(%1) dummy_scope %2 {uniq_name = "_QFEv1"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, !fir.dscope) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      %4 = fir.shape %c2, %c4, %c1 : (index, index, index) -> !fir.shape<3>
      %5 = fir.declare %0(%4) {uniq_name = "_QFEv2"} : (!fir.ref<!fir.array<2x4x1x!fir.logical<8>>>, !fir.shape<3>) -> !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      %6 = fir.convert %5 : (!fir.ref<!fir.array<2x4x1x!fir.logical<8>>>) -> !fir.ref<!fir.array<?x!fir.logical<8>>>
      cf.br ^bb1(%c0 : index)
    ^bb1(%7: index):  // 2 preds: ^bb0, ^bb2
      %8 = arith.cmpi slt, %7, %c8 : index
      cf.cond_br %8, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %9 = fir.coordinate_of %6, %7 : (!fir.ref<!fir.array<?x!fir.logical<8>>>, index) -> !fir.ref<!fir.logical<8>>
      %10 = fir.array_coor %3(%1) %c3, %c4, %c1, %c1 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>, index, index, index, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      %11 = fir.coordinate_of %10, a : (!fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>) -> !fir.ref<f80>
      %12 = fir.load %11 : !fir.ref<f80>
      %13 = arith.bitcast %12 : f80 to i80
      %14 = arith.shrui %13, %c16_i80 : i80
      %15 = fir.convert %14 : (i80) -> i64
      %16 = fir.convert %7 : (index) -> i64
      %17 = arith.addi %15, %16 : i64
      %18 = arith.cmpi sgt, %17, %c0_i64 : i64
      %19 = fir.convert %18 : (i1) -> !fir.logical<8>
      fir.store %19 to %9 : !fir.ref<!fir.logical<8>>
      %20 = arith.addi %7, %c1 : index
      cf.br ^bb1(%20 : index)
    ^bb3:  // pred: ^bb1
      %21 = fir.convert %3 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      cf.br ^bb4(%c0 : index)
    ^bb4(%22: index):  // 2 preds: ^bb3, ^bb5
      %23 = arith.cmpi slt, %22, %c12 : index
      cf.cond_br %23, ^bb5, ^bb6
    ^bb5:  // pred: ^bb4
      %24 = fir.coordinate_of %21, %22 : (!fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      %25 = fir.zero_bits !fir.type<_QTr5aaa1f0855f0{a:f80}>
      fir.store %25 to %24 : !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      %26 = arith.addi %22, %c1 : index
      cf.br ^bb4(%26 : index)
    ^bb6:  // pred: ^bb4
      %27 = fir.load %5 : !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      gpu.return %27 : !fir.array<2x4x1x!fir.logical<8>>
    }
    gpu.func @f3(%arg0: i64, %arg1: i64) {
      %c0 = arith.constant 0 : index
      %c12 = arith.constant 12 : index
      %c0_i64 = arith.constant 0 : i64
      %c47_i64 = arith.constant 47 : i64
      %0 = fir.alloca !fir.array<2x4x1x!fir.logical<8>>
      %c2 = arith.constant 2 : index
      %1 = fir.alloca !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %c3 = arith.constant 3 : index
      %2 = fir.shape %c3, %c4, %c1, %c1 : (index, index, index, index) -> !fir.shape<4>
      %3 = fir.declare %1(%2) {uniq_name = "_QFEv4"} : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      %4 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      fir.store %4 to %3 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      %5 = fir.shape %c2, %c4, %c1 : (index, index, index) -> !fir.shape<3>
      %6 = fir.declare %0(%5) {uniq_name = "_QFEv5"} : (!fir.ref<!fir.array<2x4x1x!fir.logical<8>>>, !fir.shape<3>) -> !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      %7 = fir.zero_bits !fir.array<2x4x1x!fir.logical<8>>
      fir.store %7 to %6 : !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      %8 = fir.call @f0(%arg1, %arg0, %3) : (i64, i64, !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>) -> !fir.array<2x4x1x!fir.logical<8>>
      fir.save_result %8 to %6(%5) : !fir.array<2x4x1x!fir.logical<8>>, !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>, !fir.shape<3>
      %9 = fir.array_coor %6(%5) %c2, %c2, %c1 : (!fir.ref<!fir.array<2x4x1x!fir.logical<8>>>, !fir.shape<3>, index, index, index) -> !fir.ref<!fir.logical<8>>
      %10 = arith.cmpi sgt, %c47_i64, %c0_i64 : i64
      %11 = fir.convert %10 : (i1) -> !fir.logical<8>
      fir.store %11 to %9 : !fir.ref<!fir.logical<8>>
      %12 = fir.zero_bits !fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      fir.store %12 to %3 : !fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      %13 = fir.load %6 : !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      %14 = fir.address_of(@g6) : !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      fir.store %13 to %14 : !fir.ref<!fir.array<2x4x1x!fir.logical<8>>>
      %15 = fir.convert %3 : (!fir.ref<!fir.array<3x4x1x1x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>) -> !fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>
      cf.br ^bb1(%c0 : index)
    ^bb1(%16: index):  // 2 preds: ^bb0, ^bb2
      %17 = arith.cmpi slt, %16, %c12 : index
      cf.cond_br %17, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %18 = fir.coordinate_of %15, %16 : (!fir.ref<!fir.array<?x!fir.type<_QTr5aaa1f0855f0{a:f80}>>>, index) -> !fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>
      fir.call @use7(%18) : (!fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>) -> ()
      %19 = arith.addi %16, %c1 : index
      cf.br ^bb1(%19 : index)
    ^bb3:  // pred: ^bb1
      gpu.return
    }
    fir.global @g6 : !fir.array<2x4x1x!fir.logical<8>> {
      %0 = fir.zero_bits !fir.array<2x4x1x!fir.logical<8>>
      fir.has_value %0 : !fir.array<2x4x1x!fir.logical<8>>
    }
    func.func private @use7(!fir.ref<!fir.type<_QTr5aaa1f0855f0{a:f80}>>)
  }
}
