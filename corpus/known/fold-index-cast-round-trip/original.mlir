module {
  func.func @f0() -> (complex<f32>, complex<f32>) {
    %0 = fir.undefined complex<f32>
    %cst = arith.constant 0.000000e+00 : f32
    %1 = fir.insert_value %0, %cst, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %cst_0 = complex.constant [0.000000e+00 : f32, -1.00000012 : f32] : complex<f32>
    %2 = complex.im %cst_0 : complex<f32>
    %3 = fir.insert_value %1, %2, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %4 = fir.undefined complex<f32>
    %c1_i33 = arith.constant 1 : i33
    %5 = fir.convert %c1_i33 : (i33) -> f32
    %6 = fir.insert_value %4, %5, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %c1 = arith.constant 1 : index
    %7 = fir.convert %c1 : (index) -> ui64
    %8 = fir.convert %7 : (ui64) -> f32
    %9 = fir.insert_value %6, %8, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %10 = fir.subc %3, %9 : complex<f32>
    %cst_1 = complex.constant [-1.000000e+00 : f32, 0x7FC00000 : f32] : complex<f32>
    %11 = complex.conj %cst_1 : complex<f32>
    return %10, %11 : complex<f32>, complex<f32>
  }
  func.func @f1(%arg0: index, %arg1: i128) -> (i1, i128, index) {
    %0 = arith.index_cast %arg0 : index to i1
    %1 = arith.index_cast %0 : i1 to index
    %c0_i128 = arith.constant 0 : i128
    %2 = arith.shrsi %arg1, %c0_i128 : i128
    %3 = arith.index_cast %2 : i128 to index
    %4 = arith.cmpi slt, %1, %3 : index
    %false = arith.constant false
    %5 = arith.extsi %false : i1 to i128
    %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
    %c128_i128 = arith.constant 128 : i128
    %6 = arith.shrsi %c18446744073709551616_i128, %c128_i128 : i128
    %7 = arith.shrsi %5, %6 : i128
    return %4, %7, %1 : i1, i128, index
  }
  func.func @f2() -> (i32, i1) {
    %c-1_i32 = arith.constant -1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = arith.divui %c-1_i32, %c-2147483648_i32 : i32
    %true = arith.constant true
    %true_0 = arith.constant true
    %1 = arith.xori %true, %true_0 : i1
    %true_1 = arith.constant true
    %2 = arith.divsi %1, %true_1 : i1
    %true_2 = arith.constant true
    %3 = arith.divui %2, %true_2 : i1
    %c2031676338_i32 = arith.constant 2031676338 : i32
    %c1551565200_i32 = arith.constant 1551565200 : i32
    %4 = arith.cmpi slt, %c2031676338_i32, %c1551565200_i32 : i32
    %5 = arith.remsi %3, %4 : i1
    return %0, %5 : i32, i1
  }
}
