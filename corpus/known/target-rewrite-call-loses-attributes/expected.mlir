module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<[32, 64]> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little">, llvm.data_layout = ""} {
  func.func private @f(i32 {llvm.zeroext}) -> i32
  func.func @g(%arg0: i32) {
    %0 = fir.call @f(%arg0) : (i32 {llvm.zeroext}) -> i32
    %1 = llvm.intr.stacksave : !llvm.ptr
    %2 = fir.alloca i32
    fir.store %0 to %2 : !fir.ref<i32>
    %3 = fir.convert %2 : (!fir.ref<i32>) -> !fir.ref<!fir.type<t{a:i32}>>
    %4 = fir.load %3 : !fir.ref<!fir.type<t{a:i32}>>
    llvm.intr.stackrestore %1 : !llvm.ptr
    return
  }
}
