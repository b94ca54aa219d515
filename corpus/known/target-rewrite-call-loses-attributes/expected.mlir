module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<[32, 64]> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little">, llvm.data_layout = "", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  func.func @g(%arg0: () -> (), %arg1: i8) {
    %0 = fir.convert %arg0 : (() -> ()) -> ((i8) -> !fir.vector<2:f32>)
    %1 = fir.call %0(%arg1) : (i8 {llvm.signext}) -> !fir.vector<2:f32>
    %2 = llvm.intr.stacksave : !llvm.ptr
    %3 = fir.alloca !fir.vector<2:f32>
    fir.store %1 to %3 : !fir.ref<!fir.vector<2:f32>>
    %4 = fir.convert %3 : (!fir.ref<!fir.vector<2:f32>>) -> !fir.ref<complex<f32>>
    %5 = fir.load %4 : !fir.ref<complex<f32>>
    llvm.intr.stackrestore %2 : !llvm.ptr
    return
  }
}
