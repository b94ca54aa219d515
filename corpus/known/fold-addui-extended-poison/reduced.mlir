module {
  func.func @f(%arg0: vector<4xi32>) -> vector<4xi1> {
    %0 = ub.poison : vector<4xi32>
    %sum, %overflow = arith.addui_extended %arg0, %0 : vector<4xi32>, vector<4xi1>
    return %overflow : vector<4xi1>
  }
}
