"builtin.module"() ({
  "func.func"() <{function_type = (() -> !fir.type<t{a:i32}>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: () -> !fir.type<t{a:i32}>):
    "cf.br"(%arg0)[^bb1] : (() -> !fir.type<t{a:i32}>) -> ()
  ^bb1(%0: () -> i32):  // pred: ^bb0
    %1 = "fir.call"(%0) <{fastmath = #arith.fastmath<none>}> : (() -> i32) -> i32
    %2 = "llvm.intr.stacksave"() : () -> !llvm.ptr
    %3 = "fir.alloca"() <{in_type = i32, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
    "fir.store"(%1, %3) : (i32, !fir.ref<i32>) -> ()
    %4 = "fir.convert"(%3) : (!fir.ref<i32>) -> !fir.ref<!fir.type<t{a:i32}>>
    %5 = "fir.load"(%4) : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}>
    "llvm.intr.stackrestore"(%2) : (!llvm.ptr) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<[32, 64]> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little">, llvm.data_layout = ""} : () -> ()
