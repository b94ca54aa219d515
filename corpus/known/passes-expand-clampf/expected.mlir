module {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
    %0 = arith.minimumf %arg0, %arg2 : f32
    %1 = arith.maximumf %0, %arg1 : f32
    return %1 : f32
  }
  func.func @main() -> f32 {
    %cst = arith.constant 3.000000e+00 : f32
    return %cst : f32
  }
}
