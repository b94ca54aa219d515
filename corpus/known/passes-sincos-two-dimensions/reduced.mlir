module {
  func.func @f(%arg0: vector<1x1xf32>) {
    %sin, %cos = math.sincos %arg0 : vector<1x1xf32>
    return
  }
}
