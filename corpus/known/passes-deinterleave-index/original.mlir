module {
  func.func @f0(%arg0: vector<2x2xi128>) -> vector<2x2xi128> {
    %0:4 = vector.to_elements %arg0 : vector<2x2xi128>
    %1 = vector.from_elements %0#3, %0#1, %0#2, %0#0 : vector<2x2xi128>
    return %1 : vector<2x2xi128>
  }
  func.func @f1() -> (vector<1x2xindex>, vector<1x1xindex>) {
    %cst = arith.constant dense<1> : vector<1x1xindex>
    %cst_0 = arith.constant dense<0> : vector<1x2xindex>
    %res1, %res2 = vector.deinterleave %cst_0 : vector<1x2xindex> -> vector<1x1xindex>
    %0 = vector.interleave %res1, %cst : vector<1x1xindex> -> vector<1x2xindex>
    return %0, %res2 : vector<1x2xindex>, vector<1x1xindex>
  }
  func.func @f2() -> (vector<1xi1>, vector<1xi1>) {
    %cst = arith.constant dense<[true, false, false, true]> : vector<4xi1>
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c1 : vector<1xi1>
    %1:4 = vector.to_elements %cst : vector<4xi1>
    %2 = vector.from_elements %1#1 : vector<1xi1>
    return %0, %2 : vector<1xi1>, vector<1xi1>
  }
}
