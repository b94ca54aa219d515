module {
  func.func @f(%arg0: vector<2x1xi32>) -> vector<2x2x1xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2x1xi32>
    return %0 : vector<2x2x1xi32>
  }
}
