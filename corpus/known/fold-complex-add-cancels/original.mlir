module {
  func.func @f0(%arg0: i32, %arg1: i32) -> (i32, f128) {
    %0 = arith.minsi %arg0, %arg1 : i32
    %1 = math.ctpop %0 : i32
    %c1_i32 = arith.constant 1 : i32
    %2 = arith.minsi %1, %c1_i32 : i32
    %3 = math.ctpop %2 : i32
    %4 = math.ctpop %0 : i32
    %5 = arith.sitofp %4 : i32 to f128
    return %3, %5 : i32, f128
  }
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) -> (index, index, index, index, index) {
    %0 = index.rems %arg1, %arg1
    %c257 = arith.constant 257 : index
    %1 = index.floordivs %0, %c257
    %2 = index.remu %arg0, %1
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %3 = index.rems %2, %c9223372036854775807
    %4:3 = affine.delinearize_index %arg2 into (8, 6) : index, index, index
    %5 = index.maxu %1, %4#0
    return %3, %5, %1, %4#0, %4#2 : index, index, index, index, index
  }
  func.func @f2(%arg0: complex<f64>, %arg1: complex<f64>) -> (complex<f64>, complex<f64>, complex<f64>) {
    %0 = complex.sub %arg0, %arg1 : complex<f64>
    %1 = complex.add %0, %0 : complex<f64>
    %cst = complex.constant [-2.2250738585072014E-308, -1.000000e+00] : complex<f64>
    %2 = complex.div %arg1, %cst : complex<f64>
    %cst_0 = complex.constant [-2.2250738585072014E-308, -4.940660e-324] : complex<f64>
    %3 = complex.sub %cst_0, %1 : complex<f64>
    %4 = complex.div %3, %3 : complex<f64>
    %cst_1 = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
    %5 = complex.sub %cst_1, %4 : complex<f64>
    %6 = complex.add %5, %2 : complex<f64>
    %7 = complex.add %3, %1 : complex<f64>
    %8 = complex.add %7, %5 : complex<f64>
    return %1, %6, %8 : complex<f64>, complex<f64>, complex<f64>
  }
}
