func.func @f(%mask: vector<2xi1>, %v: vector<2xf32>) -> f32 {
  %r = vector.mask %mask { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
