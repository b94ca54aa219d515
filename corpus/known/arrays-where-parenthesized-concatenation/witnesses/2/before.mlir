module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMm1Pcase1() {
    %c25_i32 = arith.constant 25 : i32
    %c24_i32 = arith.constant 24 : i32
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %c32_i8 = arith.constant 32 : i8
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    %0 = fir.alloca index
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.array<2x!fir.logical<4>> {bindc_name = "a", uniq_name = "_QMm1Fcase1Ea"}
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %2(%3) {uniq_name = "_QMm1Fcase1Ea"} : (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.ref<!fir.array<2x!fir.logical<4>>>)
    %5 = fir.alloca !fir.array<2xi32> {bindc_name = "b", uniq_name = "_QMm1Fcase1Eb"}
    %6 = fir.shape %c2 : (index) -> !fir.shape<1>
    %7:2 = hlfir.declare %5(%6) {uniq_name = "_QMm1Fcase1Eb"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %8 = fir.alloca !fir.array<2xi32> {bindc_name = "c", uniq_name = "_QMm1Fcase1Ec"}
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {uniq_name = "_QMm1Fcase1Ec"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %11 = fir.alloca !fir.array<2xi32> {bindc_name = "d", uniq_name = "_QMm1Fcase1Ed"}
    %12 = fir.shape %c2 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %11(%12) {uniq_name = "_QMm1Fcase1Ed"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %14 = fir.alloca !fir.array<2x!fir.char<1>> {bindc_name = "e", uniq_name = "_QMm1Fcase1Ee"}
    %15 = fir.shape %c2 : (index) -> !fir.shape<1>
    %16:2 = hlfir.declare %14(%15) typeparams %c1 {uniq_name = "_QMm1Fcase1Ee"} : (!fir.ref<!fir.array<2x!fir.char<1>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1>>>, !fir.ref<!fir.array<2x!fir.char<1>>>)
    %17 = fir.alloca !fir.array<2xi32> {bindc_name = "f", uniq_name = "_QMm1Fcase1Ef"}
    %18 = fir.shape %c2 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %17(%18) {uniq_name = "_QMm1Fcase1Ef"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %20 = fir.alloca !fir.array<2xi32> {bindc_name = "g", uniq_name = "_QMm1Fcase1Eg"}
    %21 = fir.shape %c2 : (index) -> !fir.shape<1>
    %22:2 = hlfir.declare %20(%21) {uniq_name = "_QMm1Fcase1Eg"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %23 = fir.address_of(@_QQro.2xl4.0) : !fir.ref<!fir.array<2x!fir.logical<4>>>
    %24 = fir.shape %c2 : (index) -> !fir.shape<1>
    %25:2 = hlfir.declare %23(%24) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xl4.0"} : (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.ref<!fir.array<2x!fir.logical<4>>>)
    hlfir.assign %25#0 to %4#0 : !fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.ref<!fir.array<2x!fir.logical<4>>>
    %26 = fir.address_of(@_QQro.2xi4.1) : !fir.ref<!fir.array<2xi32>>
    %27 = fir.shape %c2 : (index) -> !fir.shape<1>
    %28:2 = hlfir.declare %26(%27) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.1"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %28#0 to %7#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    %29 = fir.address_of(@_QQro.2xi4.2) : !fir.ref<!fir.array<2xi32>>
    %30 = fir.shape %c2 : (index) -> !fir.shape<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.2"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %31#0 to %10#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    %32 = fir.address_of(@_QQro.2xi4.3) : !fir.ref<!fir.array<2xi32>>
    %33 = fir.shape %c2 : (index) -> !fir.shape<1>
    %34:2 = hlfir.declare %32(%33) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.3"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %34#0 to %13#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    %35 = fir.address_of(@_QQro.2x1xc1.4) : !fir.ref<!fir.array<2x!fir.char<1>>>
    %36 = fir.shape %c2 : (index) -> !fir.shape<1>
    %37:2 = hlfir.declare %35(%36) typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x1xc1.4"} : (!fir.ref<!fir.array<2x!fir.char<1>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1>>>, !fir.ref<!fir.array<2x!fir.char<1>>>)
    hlfir.assign %37#0 to %16#0 : !fir.ref<!fir.array<2x!fir.char<1>>>, !fir.ref<!fir.array<2x!fir.char<1>>>
    %38 = fir.address_of(@_QQro.2xi4.5) : !fir.ref<!fir.array<2xi32>>
    %39 = fir.shape %c2 : (index) -> !fir.shape<1>
    %40:2 = hlfir.declare %38(%39) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.5"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %40#0 to %19#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    %41 = fir.address_of(@_QQro.2xi4.6) : !fir.ref<!fir.array<2xi32>>
    %42 = fir.shape %c2 : (index) -> !fir.shape<1>
    %43:2 = hlfir.declare %41(%42) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.6"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    hlfir.assign %43#0 to %22#0 : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 {
      %71 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
      %72 = fir.load %71 : !fir.ref<!fir.logical<4>>
      %73 = fir.convert %72 : (!fir.logical<4>) -> i1
      fir.if %73 {
        %74 = hlfir.designate %10#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
        %75 = hlfir.designate %7#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
        hlfir.assign %74 to %75 : !fir.ref<i32>, !fir.ref<i32>
      }
    }
    fir.store %c1 to %0 : !fir.ref<index>
    %44 = fir.allocmem !fir.array<?x!fir.logical<4>>, %c2 {bindc_name = ".tmp.where", uniq_name = ""}
    %45 = fir.shape %c2 : (index) -> !fir.shape<1>
    %46:2 = hlfir.declare %44(%45) {uniq_name = ".tmp.where"} : (!fir.heap<!fir.array<?x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.box<!fir.array<?x!fir.logical<4>>>, !fir.heap<!fir.array<?x!fir.logical<4>>>)
    fir.do_loop %arg0 = %c1 to %c2 step %c1 {
      %71 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
      %72 = fir.load %71 : !fir.ref<!fir.logical<4>>
      %73 = fir.convert %72 : (!fir.logical<4>) -> i1
      fir.if %73 {
      } else {
        %74 = fir.address_of(@_QQclX6D) : !fir.ref<!fir.char<1>>
        %75:2 = hlfir.declare %74 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6D"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
        %76 = hlfir.designate %13#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
        %77 = hlfir.designate %16#0 (%arg0)  typeparams %c1 : (!fir.ref<!fir.array<2x!fir.char<1>>>, index, index) -> !fir.ref<!fir.char<1>>
        %78 = hlfir.concat %75#0, %77 len %c2 : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, index) -> !hlfir.expr<!fir.char<1,2>>
        %79:3 = hlfir.associate %78 typeparams %c2 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,2>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %80:2 = fir.iterate_while (%arg1 = %c1 to %c0 step %c-1) and (%arg2 = %true) iter_args(%arg3 = %c1) -> (index) {
          %90 = fir.convert %79#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
          %91 = fir.coordinate_of %90, %arg1 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
          %92 = fir.convert %91 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
          %93 = fir.load %92 : !fir.ref<i8>
          %94 = arith.cmpi eq, %93, %c32_i8 : i8
          fir.result %94, %arg1 : i1, index
        }
        %81 = arith.addi %80#1, %c1 : index
        %82 = arith.select %80#0, %c0, %81 : index
        %83 = fir.convert %82 : (index) -> i32
        hlfir.end_associate %79#1, %79#2 : !fir.ref<!fir.char<1,?>>, i1
        %84 = fir.load %76 : !fir.ref<i32>
        %85 = arith.cmpi sle, %84, %83 : i32
        %86 = fir.convert %85 : (i1) -> !fir.logical<4>
        %87 = fir.load %0 : !fir.ref<index>
        %88 = arith.addi %87, %c1 : index
        fir.store %88 to %0 : !fir.ref<index>
        %89 = hlfir.designate %46#0 (%87)  : (!fir.box<!fir.array<?x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
        hlfir.assign %86 to %89 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      }
    }
    fir.store %c1 to %0 : !fir.ref<index>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 {
      %71 = hlfir.designate %4#0 (%arg0)  : (!fir.ref<!fir.array<2x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
      %72 = fir.load %71 : !fir.ref<!fir.logical<4>>
      %73 = fir.convert %72 : (!fir.logical<4>) -> i1
      fir.if %73 {
      } else {
        %74 = fir.load %0 : !fir.ref<index>
        %75 = arith.addi %74, %c1 : index
        fir.store %75 to %0 : !fir.ref<index>
        %76 = hlfir.designate %46#0 (%74)  : (!fir.box<!fir.array<?x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
        %77 = fir.load %76 : !fir.ref<!fir.logical<4>>
        %78 = fir.convert %77 : (!fir.logical<4>) -> i1
        fir.if %78 {
          %79 = hlfir.designate %22#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
          %80 = hlfir.designate %19#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
          hlfir.assign %79 to %80 : !fir.ref<i32>, !fir.ref<i32>
        }
      }
    }
    fir.freemem %44 : !fir.heap<!fir.array<?x!fir.logical<4>>>
    %47 = fir.address_of(@_QQro.2xi4.7) : !fir.ref<!fir.array<2xi32>>
    %48 = fir.shape %c2 : (index) -> !fir.shape<1>
    %49:2 = hlfir.declare %47(%48) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.7"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %50 = hlfir.elemental %6 unordered : (!fir.shape<1>) -> !hlfir.expr<2x!fir.logical<4>> {
    ^bb0(%arg0: index):
      %71 = hlfir.designate %7#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %72 = hlfir.designate %49#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %73 = fir.load %71 : !fir.ref<i32>
      %74 = fir.load %72 : !fir.ref<i32>
      %75 = arith.cmpi ne, %73, %74 : i32
      %76 = fir.convert %75 : (i1) -> !fir.logical<4>
      hlfir.yield_element %76 : !fir.logical<4>
    }
    %51:3 = hlfir.associate %50(%6) {adapt.valuebyref} : (!hlfir.expr<2x!fir.logical<4>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.ref<!fir.array<2x!fir.logical<4>>>, i1)
    %52 = fir.shape %c2 : (index) -> !fir.shape<1>
    %53 = fir.embox %51#0(%52) : (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.logical<4>>>
    %54 = fir.address_of(@_QQclXb76798fa8b74dcf80436a9cda1e1bc54) : !fir.ref<!fir.char<1,59>>
    %55 = fir.convert %53 : (!fir.box<!fir.array<2x!fir.logical<4>>>) -> !fir.box<none>
    %56 = fir.convert %54 : (!fir.ref<!fir.char<1,59>>) -> !fir.ref<i8>
    %57 = fir.convert %c1 : (index) -> i32
    %58 = fir.call @_FortranAAny(%55, %56, %c24_i32, %57) : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> i1
    hlfir.end_associate %51#1, %51#2 : !fir.ref<!fir.array<2x!fir.logical<4>>>, i1
    hlfir.destroy %50 : !hlfir.expr<2x!fir.logical<4>>
    cf.cond_br %58, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    fir.call @_FortranAStopStatement(%c1_i32, %true, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    %59 = fir.address_of(@_QQro.2xi4.5) : !fir.ref<!fir.array<2xi32>>
    %60 = fir.shape %c2 : (index) -> !fir.shape<1>
    %61:2 = hlfir.declare %59(%60) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.5"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %62 = hlfir.elemental %18 unordered : (!fir.shape<1>) -> !hlfir.expr<2x!fir.logical<4>> {
    ^bb0(%arg0: index):
      %71 = hlfir.designate %19#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %72 = hlfir.designate %61#0 (%arg0)  : (!fir.ref<!fir.array<2xi32>>, index) -> !fir.ref<i32>
      %73 = fir.load %71 : !fir.ref<i32>
      %74 = fir.load %72 : !fir.ref<i32>
      %75 = arith.cmpi ne, %73, %74 : i32
      %76 = fir.convert %75 : (i1) -> !fir.logical<4>
      hlfir.yield_element %76 : !fir.logical<4>
    }
    %63:3 = hlfir.associate %62(%18) {adapt.valuebyref} : (!hlfir.expr<2x!fir.logical<4>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.ref<!fir.array<2x!fir.logical<4>>>, i1)
    %64 = fir.shape %c2 : (index) -> !fir.shape<1>
    %65 = fir.embox %63#0(%64) : (!fir.ref<!fir.array<2x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.logical<4>>>
    %66 = fir.address_of(@_QQclXb76798fa8b74dcf80436a9cda1e1bc54) : !fir.ref<!fir.char<1,59>>
    %67 = fir.convert %65 : (!fir.box<!fir.array<2x!fir.logical<4>>>) -> !fir.box<none>
    %68 = fir.convert %66 : (!fir.ref<!fir.char<1,59>>) -> !fir.ref<i8>
    %69 = fir.convert %c1 : (index) -> i32
    %70 = fir.call @_FortranAAny(%67, %68, %c25_i32, %69) : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> i1
    hlfir.end_associate %63#1, %63#2 : !fir.ref<!fir.array<2x!fir.logical<4>>>, i1
    hlfir.destroy %62 : !hlfir.expr<2x!fir.logical<4>>
    cf.cond_br %70, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    fir.call @_FortranAStopStatement(%c1_i32, %true, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb4:  // pred: ^bb2
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MAIN"} {
    %0 = fir.dummy_scope : !fir.dscope
    fir.call @_QMm1Pcase1() fastmath<contract> : () -> ()
    return
  }
  fir.global internal @_QQro.2xl4.0(dense<[1, 0]> : tensor<2xi32>) constant : !fir.array<2x!fir.logical<4>>
  fir.global internal @_QQro.2xi4.1(dense<[4, 5]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.2(dense<[7, 8]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.3(dense<[10, 11]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2x1xc1.4 constant : !fir.array<2x!fir.char<1>> {
    %0 = fir.undefined !fir.array<2x!fir.char<1>>
    %1 = fir.string_lit "m"(1) : !fir.char<1>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<2x!fir.char<1>>, !fir.char<1>) -> !fir.array<2x!fir.char<1>>
    %3 = fir.string_lit "n"(1) : !fir.char<1>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<2x!fir.char<1>>, !fir.char<1>) -> !fir.array<2x!fir.char<1>>
    fir.has_value %4 : !fir.array<2x!fir.char<1>>
  }
  fir.global internal @_QQro.2xi4.5(dense<[16, 17]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.6(dense<[19, 20]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global linkonce @_QQclX6D constant : !fir.char<1> {
    %0 = fir.string_lit "m"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global internal @_QQro.2xi4.7(dense<[7, 5]> : tensor<2xi32>) constant : !fir.array<2xi32>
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
  func.func private @_FortranAAny(!fir.box<none>, !fir.ref<i8>, i32, i32) -> i1 attributes {fir.runtime}
  fir.global linkonce @_QQclXb76798fa8b74dcf80436a9cda1e1bc54 constant : !fir.char<1,59> {
    %0 = fir.string_lit "/tmp/firfuzz-c4739f/firfuzz-d594b2/work-55ae73/program.f90\00"(59) : !fir.char<1,59>
    fir.has_value %0 : !fir.char<1,59>
  }
}
