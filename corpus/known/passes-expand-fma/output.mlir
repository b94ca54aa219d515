module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: f32, %arg3: i8, %arg4: f32, %arg5: f32, %arg6: f32) -> f32 {
    %0 = arith.mulf %arg6, %arg5 : f32
    %1 = arith.addf %0, %arg5 : f32
    return %1 : f32
  }
}
