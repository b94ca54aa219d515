module {
  func.func @f(%arg0: f32, %arg1: vector<1xf32>) -> f32 {
    %0 = vector.extract %arg1[0] : f32 from vector<1xf32>
    %1 = arith.maxnumf %0, %arg0 : f32
    return %1 : f32
  }
}
