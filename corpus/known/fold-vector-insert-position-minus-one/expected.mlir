module {
  func.func @f() -> vector<2xi8> {
    %0 = ub.poison : vector<2xi8>
    return %0 : vector<2xi8>
  }
}
