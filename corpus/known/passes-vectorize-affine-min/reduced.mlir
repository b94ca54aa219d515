func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.min affine_map<(d0) -> (d0, 2)>(%n)
  }
  return
}
