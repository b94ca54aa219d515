module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "P"} {
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QQro.3xi4.0) : !fir.ref<!fir.array<3xi32>>
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.0"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %4 = hlfir.as_expr %3#0 : (!fir.ref<!fir.array<3xi32>>) -> !hlfir.expr<3xi32>
    %5:3 = hlfir.associate %4(%2) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %6 = fir.embox %5#0(%2) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %7 = fir.convert %6 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<!fir.array<?xi32>>
    %8:3 = hlfir.associate %c1_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFProtate(%7, %8#0) fastmath<contract> : (!fir.box<!fir.array<?xi32>>, !fir.ref<i32>) -> ()
    hlfir.end_associate %5#1, %5#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.end_associate %8#1, %8#2 : !fir.ref<i32>, i1
    return
  }
  func.func private @_QFProtate(%arg0: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "c"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<3xi32> {bindc_name = "a", uniq_name = "_QFFrotateEa"}
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFFrotateEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %4 = fir.shift %c0 : (index) -> !fir.shift<1>
    %5:2 = hlfir.declare %arg0(%4) dummy_scope %0 arg 1 {uniq_name = "_QFFrotateEc"} : (!fir.box<!fir.array<?xi32>>, !fir.shift<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %6:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFFrotateEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = hlfir.cshift %5#0 %6#0 : (!fir.box<!fir.array<?xi32>>, !fir.ref<i32>) -> !hlfir.expr<?xi32>
    hlfir.assign %7 to %3#0 : !hlfir.expr<?xi32>, !fir.ref<!fir.array<3xi32>>
    hlfir.destroy %7 : !hlfir.expr<?xi32>
    %8 = fir.address_of(@_QQro.3xi4.1) : !fir.ref<!fir.array<3xi32>>
    %9 = fir.shape %c3 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.1"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %11 = hlfir.elemental %2 unordered : (!fir.shape<1>) -> !hlfir.expr<3x!fir.logical<4>> {
    ^bb0(%arg2: index):
      %14 = hlfir.designate %3#0 (%arg2)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %15 = hlfir.designate %10#0 (%arg2)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %16 = fir.load %14 : !fir.ref<i32>
      %17 = fir.load %15 : !fir.ref<i32>
      %18 = arith.cmpi ne, %16, %17 : i32
      %19 = fir.convert %18 : (i1) -> !fir.logical<4>
      hlfir.yield_element %19 : !fir.logical<4>
    }
    %12 = hlfir.any %11 : (!hlfir.expr<3x!fir.logical<4>>) -> !fir.logical<4>
    hlfir.destroy %11 : !hlfir.expr<3x!fir.logical<4>>
    %13 = fir.convert %12 : (!fir.logical<4>) -> i1
    cf.cond_br %13, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.call @_FortranAStopStatement(%c1_i32, %true, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    return
  }
  fir.global internal @_QQro.3xi4.0(dense<[4, 5, 6]> : tensor<3xi32>) constant : !fir.array<3xi32>
  fir.global internal @_QQro.3xi4.1(dense<[5, 6, 4]> : tensor<3xi32>) constant : !fir.array<3xi32>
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
