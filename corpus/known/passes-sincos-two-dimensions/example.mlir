func.func @f(%x: vector<2x3xf32>) -> (vector<2x3xf32>, vector<2x3xf32>) {
  %sin, %cos = math.sincos %x : vector<2x3xf32>
  return %sin, %cos : vector<2x3xf32>, vector<2x3xf32>
}
