"builtin.module"() ({
  "func.func"() <{arg_attrs = [{llvm.align = 16 : i32, llvm.byval = tuple<f80, f80>}, {}, {}], function_type = (!fir.ref<tuple<f80, f80>>, !fir.ref<!fir.char<1,?>>, i64) -> (), sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
  "func.func"() <{arg_attrs = [{llvm.align = 16 : i32, llvm.byval = tuple<f80, f80>}, {}, {}], function_type = (!fir.ref<tuple<f80, f80>>, !fir.ref<!fir.char<1,?>>, i64) -> (), sym_name = "g"}> ({
  ^bb0(%arg0: !fir.ref<tuple<f80, f80>>, %arg1: !fir.ref<!fir.char<1,?>>, %arg2: i64):
    %0 = "fir.emboxchar"(%arg1, %arg2) : (!fir.ref<!fir.char<1,?>>, i64) -> !fir.boxchar<1>
    %1 = "fir.convert"(%arg0) : (!fir.ref<tuple<f80, f80>>) -> !fir.ref<complex<f80>>
    %2 = "fir.load"(%1) : (!fir.ref<complex<f80>>) -> complex<f80>
    %3 = "llvm.intr.stacksave"() : () -> !llvm.ptr
    %4 = "fir.alloca"() <{in_type = complex<f80>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<complex<f80>>
    "fir.store"(%2, %4) : (complex<f80>, !fir.ref<complex<f80>>) -> ()
    %5 = "fir.convert"(%4) : (!fir.ref<complex<f80>>) -> !fir.ref<tuple<f80, f80>>
    %6:2 = "fir.unboxchar"(%0) : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, i64)
    "fir.call"(%5, %6#0, %6#1) <{arg_attrs = [{llvm.align = 16 : i32, llvm.byval = tuple<f80, f80>}, {}], callee = @f, fastmath = #arith.fastmath<none>}> : (!fir.ref<tuple<f80, f80>>, !fir.ref<!fir.char<1,?>>, i64) -> ()
    "llvm.intr.stackrestore"(%3) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<[32, 64]> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little">, llvm.data_layout = ""} : () -> ()
