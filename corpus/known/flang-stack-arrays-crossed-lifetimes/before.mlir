module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMm1Pcase1() {
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %false = arith.constant false
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c16_i32 = arith.constant 16 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = fir.alloca index
    %1 = fir.alloca !fir.array<3x2xi32> {bindc_name = ".tmp.expr_result"}
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !fir.array<3x2x!fir.logical<4>> {bindc_name = "a", uniq_name = "_QMm1Fcase1Ea"}
    %4 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %5 = fir.declare %3(%4) {uniq_name = "_QMm1Fcase1Ea"} : (!fir.ref<!fir.array<3x2x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2x!fir.logical<4>>>
    %6 = fir.alloca !fir.array<2x2x!fir.logical<4>> {bindc_name = "b", fir.target, uniq_name = "_QMm1Fcase1Eb"}
    %7 = fir.shape %c2, %c2 : (index, index) -> !fir.shape<2>
    %8 = fir.declare %6(%7) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMm1Fcase1Eb"} : (!fir.ref<!fir.array<2x2x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<2x2x!fir.logical<4>>>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>> {bindc_name = "c", uniq_name = "_QMm1Fcase1Ec"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?x?x!fir.logical<4>>>
    %11 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMm1Fcase1Ec"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>>
    %14 = fir.alloca !fir.array<3x2xi32> {bindc_name = "d", uniq_name = "_QMm1Fcase1Ed"}
    %15 = fir.declare %14(%4) {uniq_name = "_QMm1Fcase1Ed"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    %16 = fir.alloca !fir.array<3x2xi32> {bindc_name = "e", uniq_name = "_QMm1Fcase1Ee"}
    %17 = fir.declare %16(%4) {uniq_name = "_QMm1Fcase1Ee"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    %18 = fir.alloca i32 {bindc_name = "f", uniq_name = "_QMm1Fcase1Ef"}
    %19 = fir.declare %18 {uniq_name = "_QMm1Fcase1Ef"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %20 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMm1Fcase1Ei"}
    %21 = fir.declare %20 {uniq_name = "_QMm1Fcase1Ei"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %22 = fir.address_of(@_QQro.3x2xl4.0) : !fir.ref<!fir.array<3x2x!fir.logical<4>>>
    %23 = fir.declare %22(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3x2xl4.0"} : (!fir.ref<!fir.array<3x2x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2x!fir.logical<4>>>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      fir.do_loop %arg1 = %c1 to %c3 step %c1 unordered {
        %37 = fir.array_coor %23(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
        %38 = fir.load %37 : !fir.ref<!fir.logical<4>>
        %39 = fir.array_coor %5(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
        fir.store %38 to %39 : !fir.ref<!fir.logical<4>>
      }
    }
    %24 = fir.address_of(@_QQro.2x2xl4.1) : !fir.ref<!fir.array<2x2x!fir.logical<4>>>
    %25 = fir.declare %24(%7) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x2xl4.1"} : (!fir.ref<!fir.array<2x2x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<2x2x!fir.logical<4>>>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      fir.do_loop %arg1 = %c1 to %c2 step %c1 unordered {
        %37 = fir.array_coor %25(%7) %arg1, %arg0 : (!fir.ref<!fir.array<2x2x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
        %38 = fir.load %37 : !fir.ref<!fir.logical<4>>
        %39 = fir.array_coor %8(%7) %arg1, %arg0 : (!fir.ref<!fir.array<2x2x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
        fir.store %38 to %39 : !fir.ref<!fir.logical<4>>
      }
    }
    %26 = fir.address_of(@_QQro.3x2xi4.2) : !fir.ref<!fir.array<3x2xi32>>
    %27 = fir.declare %26(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3x2xi4.2"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      fir.do_loop %arg1 = %c1 to %c3 step %c1 unordered {
        %37 = fir.array_coor %27(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        %38 = fir.load %37 : !fir.ref<i32>
        %39 = fir.array_coor %15(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        fir.store %38 to %39 : !fir.ref<i32>
      }
    }
    %28 = fir.address_of(@_QQro.3x2xi4.3) : !fir.ref<!fir.array<3x2xi32>>
    %29 = fir.declare %28(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3x2xi4.3"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered {
      fir.do_loop %arg1 = %c1 to %c3 step %c1 unordered {
        %37 = fir.array_coor %29(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        %38 = fir.load %37 : !fir.ref<i32>
        %39 = fir.array_coor %17(%4) %arg1, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        fir.store %38 to %39 : !fir.ref<i32>
      }
    }
    fir.store %c16_i32 to %19 : !fir.ref<i32>
    %30 = fir.convert %8 : (!fir.ref<!fir.array<2x2x!fir.logical<4>>>) -> !fir.ref<!fir.array<?x?x!fir.logical<4>>>
    %31 = fir.embox %30(%7) : (!fir.ref<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>
    fir.store %31 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>>
    %32 = fir.convert %c1 : (index) -> i32
    %33 = fir.do_loop %arg0 = %c1 to %c2 step %c1 iter_args(%arg1 = %32) -> (i32) {
      fir.store %arg1 to %21 : !fir.ref<i32>
      %37 = fir.load %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>>
      %38:3 = fir.box_dims %37, %c0 : (!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>, index) -> (index, index, index)
      %39:3 = fir.box_dims %37, %c1 : (!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>, index) -> (index, index, index)
      %40 = fir.shape %38#1, %39#1 : (index, index) -> !fir.shape<2>
      %41 = fir.allocmem !fir.array<?x?x!fir.logical<4>>, %38#1, %39#1 {bindc_name = ".tmp.array", uniq_name = ""}
      %42 = fir.declare %41(%40) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.heap<!fir.array<?x?x!fir.logical<4>>>
      %43 = arith.cmpi eq, %38#1, %c0 : index
      %44 = arith.cmpi eq, %39#1, %c0 : index
      %45 = arith.ori %43, %44 : i1
      %46 = arith.select %45, %c0, %38#1 : index
      %47 = arith.select %45, %c0, %39#1 : index
      fir.do_loop %arg2 = %c1 to %47 step %c1 unordered {
        fir.do_loop %arg3 = %c1 to %46 step %c1 unordered {
          %75 = arith.subi %38#0, %c1 : index
          %76 = arith.addi %arg3, %75 : index
          %77 = arith.subi %39#0, %c1 : index
          %78 = arith.addi %arg2, %77 : index
          %79 = fir.shift %38#0, %39#0 : (index, index) -> !fir.shift<2>
          %80 = fir.array_coor %37(%79) %76, %78 : (!fir.box<!fir.ptr<!fir.array<?x?x!fir.logical<4>>>>, !fir.shift<2>, index, index) -> !fir.ref<!fir.logical<4>>
          %81 = fir.load %80 : !fir.ref<!fir.logical<4>>
          %82 = fir.no_reassoc %81 : !fir.logical<4>
          %83 = fir.array_coor %42(%40) %arg3, %arg2 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          fir.store %82 to %83 : !fir.ref<!fir.logical<4>>
        }
      }
      %48 = fir.shape %c3, %39#1 : (index, index) -> !fir.shape<2>
      %49 = fir.allocmem !fir.array<3x?x!fir.logical<4>>, %39#1 {bindc_name = ".tmp.expr_result", uniq_name = ""}
      %50 = fir.convert %49 : (!fir.heap<!fir.array<3x?x!fir.logical<4>>>) -> !fir.ref<!fir.array<3x?x!fir.logical<4>>>
      %51 = fir.declare %50(%48) {uniq_name = ".tmp.expr_result"} : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x?x!fir.logical<4>>>
      %52 = fir.convert %false : (i1) -> !fir.logical<4>
      fir.do_loop %arg2 = %c1 to %39#1 step %c1 unordered {
        fir.do_loop %arg3 = %c1 to %c3 step %c1 unordered {
          %75 = fir.array_coor %51(%48) %arg3, %arg2 : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          fir.store %52 to %75 : !fir.ref<!fir.logical<4>>
        }
      }
      fir.do_loop %arg2 = %c1 to %c2 step %c1 unordered {
        fir.do_loop %arg3 = %c1 to %39#1 step %c1 unordered {
          fir.do_loop %arg4 = %c1 to %c3 step %c1 unordered {
            %75 = fir.array_coor %51(%48) %arg4, %arg3 : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
            %76 = fir.load %75 : !fir.ref<!fir.logical<4>>
            %77 = fir.array_coor %5(%4) %arg4, %arg2 : (!fir.ref<!fir.array<3x2x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
            %78 = fir.load %77 : !fir.ref<!fir.logical<4>>
            %79 = fir.array_coor %42(%40) %arg2, %arg3 : (!fir.heap<!fir.array<?x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
            %80 = fir.load %79 : !fir.ref<!fir.logical<4>>
            %81 = fir.convert %76 : (!fir.logical<4>) -> i1
            %82 = fir.convert %78 : (!fir.logical<4>) -> i1
            %83 = fir.convert %80 : (!fir.logical<4>) -> i1
            %84 = arith.andi %82, %83 : i1
            %85 = arith.ori %81, %84 : i1
            %86 = fir.convert %85 : (i1) -> !fir.logical<4>
            fir.store %86 to %75 : !fir.ref<!fir.logical<4>>
          }
        }
      }
      fir.freemem %42 : !fir.heap<!fir.array<?x?x!fir.logical<4>>>
      %53 = fir.convert %c3 : (index) -> i64
      %54 = fir.load %19 : !fir.ref<i32>
      %55 = fir.convert %54 : (i32) -> i64
      %56 = arith.cmpi eq, %53, %c0_i64 : i64
      %57 = arith.select %56, %c1_i64, %53 : i64
      %58 = arith.remsi %55, %57 : i64
      %59 = arith.xori %55, %57 : i64
      %60 = arith.cmpi slt, %59, %c0_i64 : i64
      %61 = arith.cmpi ne, %58, %c0_i64 : i64
      %62 = arith.andi %61, %60 : i1
      %63 = arith.addi %58, %57 overflow<nsw, nuw> : i64
      %64 = arith.select %62, %63, %58 : i64
      %65 = fir.declare %1(%4) {uniq_name = ".tmp.expr_result"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
      fir.do_loop %arg2 = %c1 to %c2 step %c1 unordered {
        %75 = arith.subi %53, %64 overflow<nsw, nuw> : i64
        %76 = fir.convert %64 : (i64) -> index
        fir.do_loop %arg3 = %c1 to %76 step %c1 unordered {
          %78 = fir.convert %arg3 : (index) -> i64
          %79 = fir.array_coor %17(%4) %78, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, i64, index) -> !fir.ref<i32>
          %80 = fir.load %79 : !fir.ref<i32>
          %81 = arith.addi %78, %75 overflow<nsw, nuw> : i64
          %82 = fir.array_coor %65(%4) %81, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, i64, index) -> !fir.ref<i32>
          fir.store %80 to %82 : !fir.ref<i32>
        }
        %77 = fir.convert %75 : (i64) -> index
        fir.do_loop %arg3 = %c1 to %77 step %c1 unordered {
          %78 = fir.convert %arg3 : (index) -> i64
          %79 = arith.addi %78, %64 overflow<nsw, nuw> : i64
          %80 = fir.array_coor %17(%4) %79, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, i64, index) -> !fir.ref<i32>
          %81 = fir.load %80 : !fir.ref<i32>
          %82 = fir.array_coor %65(%4) %78, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, i64, index) -> !fir.ref<i32>
          fir.store %81 to %82 : !fir.ref<i32>
        }
      }
      %66 = arith.cmpi sgt, %39#1, %c0 : index
      %67 = arith.select %66, %39#1, %c0 : index
      %68 = arith.muli %67, %c3 : index
      fir.store %c1 to %0 : !fir.ref<index>
      %69 = fir.allocmem !fir.array<?xi32>, %68 {bindc_name = ".tmp.where", uniq_name = ""}
      %70 = fir.shape %68 : (index) -> !fir.shape<1>
      %71 = fir.declare %69(%70) {uniq_name = ".tmp.where"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
      fir.do_loop %arg2 = %c1 to %39#1 step %c1 {
        fir.do_loop %arg3 = %c1 to %c3 step %c1 {
          %75 = fir.array_coor %51(%48) %arg3, %arg2 : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          %76 = fir.load %75 : !fir.ref<!fir.logical<4>>
          %77 = fir.convert %76 : (!fir.logical<4>) -> i1
          fir.if %77 {
            %78 = fir.array_coor %65(%4) %arg3, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
            %79 = fir.load %78 : !fir.ref<i32>
            %80 = fir.load %0 : !fir.ref<index>
            %81 = arith.addi %80, %c1 : index
            fir.store %81 to %0 : !fir.ref<index>
            %82 = fir.array_coor %71(%70) %80 : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
            fir.store %79 to %82 : !fir.ref<i32>
          }
        }
      }
      fir.store %c1 to %0 : !fir.ref<index>
      fir.do_loop %arg2 = %c1 to %39#1 step %c1 {
        fir.do_loop %arg3 = %c1 to %c3 step %c1 {
          %75 = fir.array_coor %51(%48) %arg3, %arg2 : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.logical<4>>
          %76 = fir.load %75 : !fir.ref<!fir.logical<4>>
          %77 = fir.convert %76 : (!fir.logical<4>) -> i1
          fir.if %77 {
            %78 = fir.load %0 : !fir.ref<index>
            %79 = arith.addi %78, %c1 : index
            fir.store %79 to %0 : !fir.ref<index>
            %80 = fir.array_coor %71(%70) %78 : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
            %81 = fir.load %80 : !fir.ref<i32>
            %82 = fir.array_coor %15(%4) %arg3, %arg2 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
            fir.store %81 to %82 : !fir.ref<i32>
          }
        }
      }
      %72 = fir.convert %51 : (!fir.ref<!fir.array<3x?x!fir.logical<4>>>) -> !fir.heap<!fir.array<3x?x!fir.logical<4>>>
      fir.freemem %72 : !fir.heap<!fir.array<3x?x!fir.logical<4>>>
      fir.freemem %69 : !fir.heap<!fir.array<?xi32>>
      %73 = fir.load %21 : !fir.ref<i32>
      %74 = arith.addi %73, %32 overflow<nsw> : i32
      fir.result %74 : i32
    }
    fir.store %33 to %21 : !fir.ref<i32>
    %34 = fir.address_of(@_QQro.3x2xi4.4) : !fir.ref<!fir.array<3x2xi32>>
    %35 = fir.declare %34(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3x2xi4.4"} : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2xi32>>
    %36 = fir.do_loop %arg0 = %c1 to %c2 step %c1 unordered iter_args(%arg1 = %false) -> (i1) {
      %37 = fir.do_loop %arg2 = %c1 to %c3 step %c1 unordered iter_args(%arg3 = %arg1) -> (i1) {
        %38 = fir.array_coor %15(%4) %arg2, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        %39 = fir.array_coor %35(%4) %arg2, %arg0 : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
        %40 = fir.load %38 : !fir.ref<i32>
        %41 = fir.load %39 : !fir.ref<i32>
        %42 = arith.cmpi ne, %40, %41 : i32
        %43 = arith.ori %42, %arg3 : i1
        fir.result %43 : i1
      }
      fir.result %37 : i1
    }
    cf.cond_br %36, ^bb1, ^bb2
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
  fir.global internal @_QQro.3x2xl4.0(dense<[[1, 0, 1], [0, 1, 0]]> : tensor<2x3xi32>) constant : !fir.array<3x2x!fir.logical<4>>
  fir.global internal @_QQro.2x2xl4.1(dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>) constant : !fir.array<2x2x!fir.logical<4>>
  fir.global internal @_QQro.3x2xi4.2(dense<[[10, 11, 12], [13, 14, 15]]> : tensor<2x3xi32>) constant : !fir.array<3x2xi32>
  fir.global internal @_QQro.3x2xi4.3(dense<[[13, 14, 15], [16, 17, 18]]> : tensor<2x3xi32>) constant : !fir.array<3x2xi32>
  fir.global internal @_QQro.3x2xi4.4(dense<[[10, 15, 12], [13, 18, 15]]> : tensor<2x3xi32>) constant : !fir.array<3x2xi32>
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
