module {
  func.func @f(%arg0: vector<2x1x2xi128>) -> vector<2x1x2xi32> {
    %0 = arith.trunci %arg0 overflow<nsw> : vector<2x1x2xi128> to vector<2x1x2xi32>
    return %0 : vector<2x1x2xi32>
  }
}
