module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPrun(%arg0: () -> ()) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca () -> () {bindc_name = "p", uniq_name = "_QFrunEp"}
    %2 = fir.zero_bits () -> ()
    %3 = fir.convert %2 : (() -> ()) -> (() -> ())
    fir.store %3 to %1 : !fir.ref<() -> ()>
    %4 = fir.declare %1 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFrunEp"} : (!fir.ref<() -> ()>) -> !fir.ref<() -> ()>
    fir.store %arg0 to %4 : !fir.ref<() -> ()>
    %5 = fir.load %4 : !fir.ref<() -> ()>
    %6 = fir.convert %5 : (() -> ()) -> (() -> ())
    fir.call %6() fastmath<contract> : () -> ()
    return
  }
}
