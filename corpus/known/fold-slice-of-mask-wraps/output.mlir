module {
  func.func @f(%arg0: vector<2xindex>) -> vector<1xi1> {
    %c2 = arith.constant 2 : index
    %0 = vector.extract %arg0[1] : index from vector<2xindex>
    %1 = arith.subi %0, %c2 : index
    %2 = vector.create_mask %1 : vector<1xi1>
    return %2 : vector<1xi1>
  }
}
