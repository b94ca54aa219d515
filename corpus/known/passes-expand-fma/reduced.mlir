module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: f32, %arg3: i8, %arg4: f32, %arg5: f32, %arg6: f32) -> f32 {
    %0 = math.fma %arg6, %arg5, %arg5 : f32
    return %0 : f32
  }
}
