module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPscatter(%arg0: !fir.ref<!fir.array<3xi32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c3 = arith.constant 3 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFscatterEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %3:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFscatterEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    hlfir.region_assign {
      hlfir.yield %c0_i32 : i32 
    } to {
      %4:2 = hlfir.declare %3#0 {uniq_name = "_QFscatterFplacesEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
      %5 = fir.load %4#0 : !fir.ref<i32>
      %6 = fir.convert %5 : (i32) -> index
      %7 = arith.cmpi sgt, %6, %c0 : index
      %8 = arith.select %7, %6, %c0 : index
      %9 = fir.shape %8 : (index) -> !fir.shape<1>
      %10 = fir.allocmem !fir.array<?xi32>, %8 {bindc_name = ".tmp.expr_result", uniq_name = ""}
      %11 = fir.convert %10 : (!fir.heap<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
      %12:2 = hlfir.declare %11(%9) {uniq_name = ".tmp.expr_result"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
      %13 = fir.call @_QFscatterPplaces(%3#0) fastmath<contract> : (!fir.ref<i32>) -> !fir.array<?xi32>
      fir.save_result %13 to %12#1(%9) : !fir.array<?xi32>, !fir.ref<!fir.array<?xi32>>, !fir.shape<1>
      %14 = hlfir.as_expr %12#0 move %true : (!fir.box<!fir.array<?xi32>>, i1) -> !hlfir.expr<?xi32>
      hlfir.elemental_addr %9 unordered : !fir.shape<1> {
      ^bb0(%arg2: index):
        %15 = hlfir.apply %14, %arg2 : (!hlfir.expr<?xi32>, index) -> i32
        %16 = fir.convert %15 : (i32) -> i64
        %17 = hlfir.designate %2#0 (%16)  : (!fir.ref<!fir.array<3xi32>>, i64) -> !fir.ref<i32>
        hlfir.yield %17 : !fir.ref<i32> 
      } cleanup {
        hlfir.destroy %14 : !hlfir.expr<?xi32>
      }
    }
    return
  }
  func.func private @_QFscatterPplaces(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) -> !fir.array<?xi32> attributes {fir.host_symbol = @_QPscatter, llvm.linkage = #llvm.linkage<internal>} {
    %c1 = arith.constant 1 : index
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFscatterFplacesEi"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFscatterFplacesEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFscatterFplacesEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4 = fir.load %3#0 : !fir.ref<i32>
    %5 = fir.convert %4 : (i32) -> index
    %6 = arith.cmpi sgt, %5, %c0 : index
    %7 = arith.select %6, %5, %c0 : index
    %8 = fir.alloca !fir.array<?xi32>, %7 {bindc_name = "places", uniq_name = "_QFscatterFplacesEplaces"}
    %9 = fir.shape %7 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {uniq_name = "_QFscatterFplacesEplaces"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %11 = fir.convert %4 : (i32) -> i64
    %12 = arith.cmpi sgt, %11, %c0_i64 : i64
    %13 = arith.select %12, %11, %c0_i64 : i64
    %14 = fir.convert %13 : (i64) -> index
    fir.do_loop %arg1 = %c1 to %14 step %c1 unordered {
      %16 = fir.convert %arg1 : (index) -> i32
      %17 = hlfir.designate %10#0 (%arg1)  : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %16 to %17 : i32, !fir.ref<i32>
    }
    %15 = fir.load %10#1 : !fir.ref<!fir.array<?xi32>>
    return %15 : !fir.array<?xi32>
  }
}
