module {
  func.func @f() -> vector<2xi32> {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = ub.poison : i32
    %1 = vector.insert %0, %cst [0] : i32 into vector<2xi32>
    return %1 : vector<2xi32>
  }
}
