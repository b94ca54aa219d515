module {
  func.func @f(%arg0: f32, %arg1: vector<1xf32>) -> f32 {
    %0 = vector.constant_mask [1] : vector<1xi1>
    %1 = vector.mask %0 { vector.reduction <maxnumf>, %arg1, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
    return %1 : f32
  }
}
