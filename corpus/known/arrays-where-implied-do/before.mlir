module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMm1Pcase1() {
    %false = arith.constant false
    %c1_i32 = arith.constant 1 : i32
    %c1_i64 = arith.constant 1 : i64
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = fir.alloca index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.logical<4> {bindc_name = "a", uniq_name = "_QMm1Fcase1Ea"}
    %3:2 = hlfir.declare %2 {uniq_name = "_QMm1Fcase1Ea"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %4 = fir.alloca !fir.array<2x1x!fir.logical<4>> {bindc_name = "b", uniq_name = "_QMm1Fcase1Eb"}
    %5 = fir.shape %c2, %c1 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %4(%5) {uniq_name = "_QMm1Fcase1Eb"} : (!fir.ref<!fir.array<2x1x!fir.logical<4>>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x1x!fir.logical<4>>>, !fir.ref<!fir.array<2x1x!fir.logical<4>>>)
    %7 = fir.alloca !fir.array<2xi32> {bindc_name = "c", uniq_name = "_QMm1Fcase1Ec"}
    %8 = fir.shape %c2 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QMm1Fcase1Ec"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %10 = fir.alloca !fir.array<2xi32> {bindc_name = "d", uniq_name = "_QMm1Fcase1Ed"}
    %11 = fir.shape %c2 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) {uniq_name = "_QMm1Fcase1Ed"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %13 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMm1Fcase1Ei"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QMm1Fcase1Ei"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca i32 {bindc_name = "i2", uniq_name = "_QMm1Fcase1Ei2"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QMm1Fcase1Ei2"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.convert %true : (i1) -> !fir.logical<4>
    hlfir.assign %17 to %3#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %18 = fir.address_of(@_QQro.2x1xl4.0) : !fir.ref<!fir.array<2x1x!fir.logical<4>>>
    %19 = fir.shape %c2, %c1 : (index, index) -> !fir.shape<2>
    %20:2 = hlfir.declare %18(%19) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x1xl4.0"} : (!fir.ref<!fir.array<2x1x!fir.logical<4>>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x1x!fir.logical<4>>>, !fir.ref<!fir.array<2x1x!fir.logical<4>>>)
    hlfir.assign %20#0 to %6#0 : !fir.ref<!fir.array<2x1x!fir.logical<4>>>, !fir.ref<!fir.array<2x1x!fir.logical<4>>>
    %21 = fir.address_of(@_QQro.2xi4.1) : !fir.ref<!fir.array<2xi32>>
    %22 = fir.shape %c2 : (index) -> !fir.shape<1>
    %23:2 = hlfir.declare %21(%22) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.1"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %23#0 to %9#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    %24 = fir.address_of(@_QQro.2xi4.2) : !fir.ref<!fir.array<2xi32>>
    %25 = fir.shape %c2 : (index) -> !fir.shape<1>
    %26:2 = hlfir.declare %24(%25) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.2"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %26#0 to %12#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    hlfir.where {
      fir.store %c1 to %0 : !fir.ref<index>
      %33 = fir.allocmem !fir.array<2x!fir.logical<4>> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
      %34 = fir.shape %c2 : (index) -> !fir.shape<1>
      %35:2 = hlfir.declare %33(%34) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<2x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.heap<!fir.array<2x!fir.logical<4>>>, !fir.heap<!fir.array<2x!fir.logical<4>>>)
      %36 = fir.load %3#0 : !fir.ref<!fir.logical<4>>
      %37 = fir.load %0 : !fir.ref<index>
      %38 = arith.addi %37, %c1 : index
      fir.store %38 to %0 : !fir.ref<index>
      %39 = hlfir.designate %35#0 (%37)  : (!fir.heap<!fir.array<2x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
      hlfir.assign %36 to %39 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      %40 = fir.convert %c1_i64 : (i64) -> index
      %41 = fir.convert %c1_i64 : (i64) -> index
      %42 = fir.convert %c1_i64 : (i64) -> index
      fir.do_loop %arg0 = %40 to %41 step %42 {
        %44 = fir.convert %c1_i64 : (i64) -> index
        %45 = fir.convert %c1_i64 : (i64) -> index
        %46 = fir.convert %c1_i64 : (i64) -> index
        fir.do_loop %arg1 = %44 to %45 step %46 {
          %47 = hlfir.exactly_once : !fir.logical<4> {
            %51 = fir.convert %arg1 : (index) -> i64
            %52 = fir.convert %51 : (i64) -> i32
            %53 = fir.convert %52 : (i32) -> i64
            %54 = fir.shape %c2 : (index) -> !fir.shape<1>
            %55 = hlfir.designate %6#0 (%c1:%c2:%c1, %53)  shape %54 : (!fir.ref<!fir.array<2x1x!fir.logical<4>>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<2x!fir.logical<4>>>
            %56 = hlfir.any %55 : (!fir.ref<!fir.array<2x!fir.logical<4>>>) -> !fir.logical<4>
            hlfir.yield %56 : !fir.logical<4> 
          }
          %48 = fir.load %0 : !fir.ref<index>
          %49 = arith.addi %48, %c1 : index
          fir.store %49 to %0 : !fir.ref<index>
          %50 = hlfir.designate %35#0 (%48)  : (!fir.heap<!fir.array<2x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
          hlfir.assign %47 to %50 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
        }
      }
      %43 = hlfir.as_expr %35#0 move %true : (!fir.heap<!fir.array<2x!fir.logical<4>>>, i1) -> !hlfir.expr<2x!fir.logical<4>>
      hlfir.yield %43 : !hlfir.expr<2x!fir.logical<4>> cleanup {
        hlfir.destroy %43 : !hlfir.expr<2x!fir.logical<4>>
      }
    } do {
      hlfir.region_assign {
        hlfir.yield %12#0 : !fir.ref<!fir.array<2xi32>> 
      } to {
        hlfir.yield %9#0 : !fir.ref<!fir.array<2xi32>> 
      }
    }
    %27 = fir.address_of(@_QQro.2xi4.2) : !fir.ref<!fir.array<2xi32>>
    %28 = fir.shape %c2 : (index) -> !fir.shape<1>
    %29:2 = hlfir.declare %27(%28) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.2"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %30 = hlfir.elemental %8 unordered : (!fir.shape<1>) -> !hlfir.expr<2x!fir.logical<4>> {
    ^bb0(%arg0: index):
      %33 = hlfir.designate %9#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %34 = hlfir.designate %29#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %35 = fir.load %33 : !fir.ref<i32>
      %36 = fir.load %34 : !fir.ref<i32>
      %37 = arith.cmpi ne, %35, %36 : i32
      %38 = fir.convert %37 : (i1) -> !fir.logical<4>
      hlfir.yield_element %38 : !fir.logical<4>
    }
    %31 = hlfir.any %30 : (!hlfir.expr<2x!fir.logical<4>>) -> !fir.logical<4>
    hlfir.destroy %30 : !hlfir.expr<2x!fir.logical<4>>
    %32 = fir.convert %31 : (!fir.logical<4>) -> i1
    cf.cond_br %32, ^bb1, ^bb2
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
  fir.global internal @_QQro.2x1xl4.0(dense<[[0, 1]]> : tensor<1x2xi32>) constant : !fir.array<2x1x!fir.logical<4>>
  fir.global internal @_QQro.2xi4.1(dense<[7, 8]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.2(dense<[10, 11]> : tensor<2xi32>) constant : !fir.array<2xi32>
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
