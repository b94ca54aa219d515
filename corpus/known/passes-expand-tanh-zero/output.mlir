module {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant -2.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %cst_2 = arith.constant 5.000000e-01 : f32
    %c23_i32 = arith.constant 23 : i32
    %c127_i32 = arith.constant 127 : i32
    %c255_i32 = arith.constant 255 : i32
    %0 = math.copysign %cst_2, %arg0 : f32
    %1 = arith.addf %arg0, %0 : f32
    %2 = arith.fptosi %1 : f32 to i64
    %3 = arith.sitofp %2 : i64 to f32
    %4 = math.copysign %3, %1 : f32
    %5 = arith.bitcast %arg0 : f32 to i32
    %6 = arith.shrui %5, %c23_i32 : i32
    %7 = arith.andi %6, %c255_i32 : i32
    %8 = arith.subi %7, %c127_i32 : i32
    %9 = arith.cmpi sge, %8, %c23_i32 : i32
    %10 = arith.select %9, %arg0, %4 : f32
    %11 = arith.cmpf olt, %10, %cst_1 : f32
    %12 = arith.uitofp %11 : i1 to f32
    %13 = arith.mulf %12, %cst : f32
    %14 = arith.addf %13, %cst_0 : f32
    %15 = arith.mulf %14, %10 : f32
    %16 = arith.mulf %15, %cst : f32
    %17 = math.exp %16 : f32
    %18 = arith.subf %cst_0, %17 : f32
    %19 = arith.addf %17, %cst_0 : f32
    %20 = arith.divf %18, %19 : f32
    %21 = arith.mulf %14, %20 : f32
    return %21 : f32
  }
}
