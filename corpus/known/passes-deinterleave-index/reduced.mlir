module {
  func.func @f(%arg0: vector<1x2xindex>) -> vector<1x1xindex> {
    %res1, %res2 = vector.deinterleave %arg0 : vector<1x2xindex> -> vector<1x1xindex>
    return %res2 : vector<1x1xindex>
  }
}
