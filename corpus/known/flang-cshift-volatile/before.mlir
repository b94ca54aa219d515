module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMm1Pcase1() {
    %c2 = arith.constant 2 : index
    %c7_i32 = arith.constant 7 : i32
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %false = arith.constant false
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.array<2xi32> {bindc_name = ".tmp.expr_result"}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<2xi32> {bindc_name = "a", uniq_name = "_QMm1Fcase1Ea"}
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %2(%3) {uniq_name = "_QMm1Fcase1Ea"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %5 = fir.alloca !fir.array<2xi32> {bindc_name = "b", uniq_name = "_QMm1Fcase1Eb"}
    %6 = fir.volatile_cast %5 : (!fir.ref<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>, volatile>
    %7:2 = hlfir.declare %6(%3) {fortran_attrs = #fir.var_attrs<volatile>, uniq_name = "_QMm1Fcase1Eb"} : (!fir.ref<!fir.array<2xi32>, volatile>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>, volatile>, !fir.ref<!fir.array<2xi32>, volatile>)
    %8 = fir.alloca i32 {bindc_name = "c", uniq_name = "_QMm1Fcase1Ec"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QMm1Fcase1Ec"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.address_of(@_QQro.2xi4.0) : !fir.ref<!fir.array<2xi32>>
    %11:2 = hlfir.declare %10(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      %34 = hlfir.designate %11#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %35 = fir.load %34 : !fir.ref<i32>
      %36 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %35 to %36 : i32, !fir.ref<i32>
    }
    %12 = fir.address_of(@_QQro.2xi4.1) : !fir.ref<!fir.array<2xi32>>
    %13:2 = hlfir.declare %12(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.1"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %13#0 to %7#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>, volatile>
    hlfir.assign %c7_i32 to %9#0 : i32, !fir.ref<i32>
    %14 = hlfir.designate %7#0 (%c2:%c1:%c-1)  shape %3 : (!fir.ref<!fir.array<2xi32>, volatile>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>, volatile>
    %15 = fir.convert %c2 : (index) -> i64
    %16 = fir.load %9#0 : !fir.ref<i32>
    %17 = fir.convert %16 : (i32) -> i64
    %18 = arith.cmpi eq, %15, %c0_i64 : i64
    %19 = arith.select %18, %c1_i64, %15 : i64
    %20 = arith.remsi %17, %19 : i64
    %21 = arith.xori %17, %19 : i64
    %22 = arith.cmpi slt, %21, %c0_i64 : i64
    %23 = arith.cmpi ne, %20, %c0_i64 : i64
    %24 = arith.andi %23, %22 : i1
    %25 = arith.addi %20, %19 overflow<nsw, nuw> : i64
    %26 = arith.select %24, %25, %20 : i64
    %27:2 = hlfir.declare %0(%3) {uniq_name = ".tmp.expr_result"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %28 = fir.embox %27#1(%3) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %29 = fir.box_elesize %14 : (!fir.box<!fir.array<2xi32>, volatile>) -> index
    %30:3 = fir.box_dims %14, %c0 : (!fir.box<!fir.array<2xi32>, volatile>, index) -> (index, index, index)
    %31 = arith.cmpi eq, %29, %30#2 : index
    fir.if %31 {
      %34 = hlfir.designate %14 (%c1:%c2:%c1)  shape %3 : (!fir.box<!fir.array<2xi32>, volatile>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %35 = fir.box_addr %34 : (!fir.box<!fir.array<2xi32>>) -> !fir.ref<!fir.array<2xi32>>
      %36 = fir.embox %35(%3) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %37 = arith.subi %15, %26 overflow<nsw, nuw> : i64
      %38 = fir.convert %26 : (i64) -> index
      fir.do_loop %arg0 = %c1 to %38 step %c1 unordered {
        %40 = fir.convert %arg0 : (index) -> i64
        %41 = hlfir.designate %36 (%40)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        %42 = fir.load %41 : !fir.ref<i32>
        %43 = arith.addi %40, %37 overflow<nsw, nuw> : i64
        %44 = hlfir.designate %28 (%43)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %42 to %44 : i32, !fir.ref<i32>
      }
      %39 = fir.convert %37 : (i64) -> index
      fir.do_loop %arg0 = %c1 to %39 step %c1 unordered {
        %40 = fir.convert %arg0 : (index) -> i64
        %41 = arith.addi %40, %26 overflow<nsw, nuw> : i64
        %42 = hlfir.designate %36 (%41)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        %43 = fir.load %42 : !fir.ref<i32>
        %44 = hlfir.designate %28 (%40)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %43 to %44 : i32, !fir.ref<i32>
      }
    } else {
      %34 = arith.subi %15, %26 overflow<nsw, nuw> : i64
      %35 = fir.convert %26 : (i64) -> index
      fir.do_loop %arg0 = %c1 to %35 step %c1 unordered {
        %37 = fir.convert %arg0 : (index) -> i64
        %38 = hlfir.designate %14 (%37)  : (!fir.box<!fir.array<2xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
        %39 = fir.load %38 : !fir.ref<i32, volatile>
        %40 = arith.addi %37, %34 overflow<nsw, nuw> : i64
        %41 = hlfir.designate %28 (%40)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %39 to %41 : i32, !fir.ref<i32>
      }
      %36 = fir.convert %34 : (i64) -> index
      fir.do_loop %arg0 = %c1 to %36 step %c1 unordered {
        %37 = fir.convert %arg0 : (index) -> i64
        %38 = arith.addi %37, %26 overflow<nsw, nuw> : i64
        %39 = hlfir.designate %14 (%38)  : (!fir.box<!fir.array<2xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
        %40 = fir.load %39 : !fir.ref<i32, volatile>
        %41 = hlfir.designate %28 (%37)  : (!fir.box<!fir.array<2xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %40 to %41 : i32, !fir.ref<i32>
      }
    }
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      %34 = hlfir.designate %27#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %35 = fir.load %34 : !fir.ref<i32>
      %36 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %35 to %36 : i32, !fir.ref<i32>
    }
    %32:2 = hlfir.declare %12(%3) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.1"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %33 = fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered iter_args(%arg1 = %false) -> (i1) {
      %34 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %35 = hlfir.designate %32#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %36 = fir.load %34 : !fir.ref<i32>
      %37 = fir.load %35 : !fir.ref<i32>
      %38 = arith.cmpi ne, %36, %37 : i32
      %39 = arith.ori %38, %arg1 : i1
      fir.result %39 : i1
    }
    cf.cond_br %33, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.call @_FortranAStopStatement(%c1_i32, %true, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MAIN"} {
    %0 = fir.dummy_scope : !fir.dscope
    fir.call @_QMm1Pcase1() fastmath<contract> : () -> ()
    return
  }
  fir.global internal @_QQro.2xi4.0(dense<[1, 2]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.1(dense<[4, 5]> : tensor<2xi32>) constant : !fir.array<2xi32>
  func.func private @_FortranAStopStatement(i32, i1, i1) attributes {fir.runtime}
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    return %c0_i32 : i32
  }
}
