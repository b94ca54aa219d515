module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMm1Pflip(%arg0: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "x"}) -> !fir.array<3xi32> attributes {fir.proc_attrs = #fir.proc_attrs<pure>} {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<3xi32> {bindc_name = "r", uniq_name = "_QMm1FflipEr"}
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QMm1FflipEr"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %4:2 = hlfir.declare %arg0(%2) dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMm1FflipEx"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %5 = hlfir.designate %4#0 (%c3:%c1:%c-1)  shape %2 : (!fir.ref<!fir.array<3xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    fir.do_loop %arg1 = %c1 to %c3 step %c1 unordered {
      %7 = hlfir.designate %5 (%arg1)  : (!fir.box<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %8 = fir.load %7 : !fir.ref<i32>
      %9 = hlfir.designate %3#0 (%arg1)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %8 to %9 : i32, !fir.ref<i32>
    }
    %6 = fir.load %3#0 : !fir.ref<!fir.array<3xi32>>
    return %6 : !fir.array<3xi32>
  }
  func.func @_QMm1Pcase1() {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %true = arith.constant true
    %false = arith.constant false
    %0 = fir.alloca !fir.array<3xi32> {bindc_name = ".tmp.expr_result"}
    %1 = fir.alloca !fir.box<!fir.heap<!fir.array<3xi32>>, volatile>
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QMm1Fcase1Ea"}
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) {uniq_name = "_QMm1Fcase1Ea"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %6 = fir.alloca !fir.array<2x3xi32> {bindc_name = "b", uniq_name = "_QMm1Fcase1Eb"}
    %7 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
    %8 = fir.volatile_cast %6 : (!fir.ref<!fir.array<2x3xi32>>) -> !fir.ref<!fir.array<2x3xi32>, volatile>
    %9:2 = hlfir.declare %8(%7) {fortran_attrs = #fir.var_attrs<volatile>, uniq_name = "_QMm1Fcase1Eb"} : (!fir.ref<!fir.array<2x3xi32>, volatile>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3xi32>, volatile>, !fir.ref<!fir.array<2x3xi32>, volatile>)
    %10 = fir.address_of(@_QQro.3xi4.0) : !fir.ref<!fir.array<3xi32>>
    %11:2 = hlfir.declare %10(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.0"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    fir.do_loop %arg0 = %c1 to %c3 step %c1 unordered {
      %23 = hlfir.designate %11#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %24 = fir.load %23 : !fir.ref<i32>
      %25 = hlfir.designate %5#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %24 to %25 : i32, !fir.ref<i32>
    }
    %12 = fir.address_of(@_QQro.2x3xi4.1) : !fir.ref<!fir.array<2x3xi32>>
    %13:2 = hlfir.declare %12(%7) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x3xi4.1"} : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2x3xi32>>)
    hlfir.assign %13#0 to %9#0 : !fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2x3xi32>, volatile>
    %14 = hlfir.designate %9#0 (%c1, %c1:%c3:%c1)  shape %4 : (!fir.ref<!fir.array<2x3xi32>, volatile>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>, volatile>
    %15:2 = hlfir.copy_in %14 to %1 : (!fir.box<!fir.array<3xi32>, volatile>, !fir.ref<!fir.box<!fir.heap<!fir.array<3xi32>>, volatile>>) -> (!fir.box<!fir.array<3xi32>, volatile>, i1)
    %16 = fir.box_addr %15#0 : (!fir.box<!fir.array<3xi32>, volatile>) -> !fir.ref<!fir.array<3xi32>>
    %17:2 = hlfir.declare %0(%4) {uniq_name = ".tmp.expr_result"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %18 = fir.call @_QMm1Pflip(%16) proc_attrs<pure> fastmath<contract> : (!fir.ref<!fir.array<3xi32>>) -> !fir.array<3xi32>
    fir.save_result %18 to %17#1(%4) : !fir.array<3xi32>, !fir.ref<!fir.array<3xi32>>, !fir.shape<1>
    %19 = hlfir.as_expr %17#0 move %false : (!fir.ref<!fir.array<3xi32>>, i1) -> !hlfir.expr<3xi32>
    hlfir.copy_out %1, %15#1 : (!fir.ref<!fir.box<!fir.heap<!fir.array<3xi32>>, volatile>>, i1) -> ()
    fir.do_loop %arg0 = %c1 to %c3 step %c1 unordered {
      %23 = hlfir.apply %19, %arg0 : (!hlfir.expr<3xi32>, index) -> i32
      %24 = hlfir.designate %5#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %23 to %24 : i32, !fir.ref<i32>
    }
    hlfir.destroy %19 : !hlfir.expr<3xi32>
    %20 = fir.address_of(@_QQro.3xi4.2) : !fir.ref<!fir.array<3xi32>>
    %21:2 = hlfir.declare %20(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.2"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %22 = fir.do_loop %arg0 = %c1 to %c3 step %c1 unordered iter_args(%arg1 = %false) -> (i1) {
      %23 = hlfir.designate %5#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %24 = hlfir.designate %21#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %25 = fir.load %23 : !fir.ref<i32>
      %26 = fir.load %24 : !fir.ref<i32>
      %27 = arith.cmpi ne, %25, %26 : i32
      %28 = arith.ori %27, %arg1 : i1
      fir.result %28 : i1
    }
    cf.cond_br %22, ^bb1, ^bb2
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
  fir.global internal @_QQro.3xi4.0(dense<[1, 2, 3]> : tensor<3xi32>) constant : !fir.array<3xi32>
  fir.global internal @_QQro.2x3xi4.1(dense<[[4, 5], [6, 7], [8, 9]]> : tensor<3x2xi32>) constant : !fir.array<2x3xi32>
  fir.global internal @_QQro.3xi4.2(dense<[8, 6, 4]> : tensor<3xi32>) constant : !fir.array<3xi32>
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
