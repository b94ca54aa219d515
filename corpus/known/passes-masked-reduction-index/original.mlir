module {
  func.func @f0(%arg0: vector<2xindex>) -> vector<4xindex> {
    %0 = vector.step : vector<4xindex>
    %c3 = arith.constant 3 : index
    %cst = arith.constant dense<false> : vector<2xi1>
    %1 = vector.mask %cst { vector.reduction <xor>, %arg0, %c3 : vector<2xindex> into index } : vector<2xi1> -> index
    %2 = vector.multi_reduction <minui>, %0, %1 [0] : vector<4xindex> to index
    %3 = vector.broadcast %2 : index to vector<4xindex>
    return %3 : vector<4xindex>
  }
}
