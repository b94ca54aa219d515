module {
  func.func @f(%arg0: vector<3x3xi32>) -> vector<2x3xi32> {
    %cst = arith.constant dense<0> : vector<2x3xi32>
    return %cst : vector<2x3xi32>
  }
}
