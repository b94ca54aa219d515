module {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %0 = complex.re %arg0 : complex<f32>
    %1 = complex.re %arg0 : complex<f32>
    %2 = arith.subf %0, %1 : f32
    %3 = complex.im %arg0 : complex<f32>
    %4 = complex.im %arg0 : complex<f32>
    %5 = arith.subf %3, %4 : f32
    %6 = complex.create %2, %5 : complex<f32>
    %7 = complex.re %6 : complex<f32>
    %8 = complex.im %6 : complex<f32>
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %cst_1 = arith.constant 0x7F800000 : f32
    %9 = math.exp %7 fastmath<fast> : f32
    %10 = arith.mulf %7, %cst_0 fastmath<fast> : f32
    %11 = math.exp %10 fastmath<fast> : f32
    %12 = math.cos %8 fastmath<fast> : f32
    %13 = math.sin %8 fastmath<fast> : f32
    %14 = arith.cmpf oeq, %9, %cst_1 fastmath<fast> : f32
    %15 = arith.cmpf oeq, %8, %cst : f32
    %16 = arith.mulf %9, %12 fastmath<fast> : f32
    %17 = arith.mulf %11, %12 fastmath<fast> : f32
    %18 = arith.mulf %17, %11 fastmath<fast> : f32
    %19 = arith.select %14, %18, %16 : f32
    %20 = arith.mulf %9, %13 fastmath<fast> : f32
    %21 = arith.mulf %11, %13 fastmath<fast> : f32
    %22 = arith.mulf %21, %11 fastmath<fast> : f32
    %23 = arith.select %14, %22, %20 : f32
    %24 = arith.select %15, %cst, %23 : f32
    %25 = complex.create %19, %24 : complex<f32>
    return %25 : complex<f32>
  }
}
