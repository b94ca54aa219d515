module {
  func.func @no_dims(%arg0: vector<2xi8>, %arg1: vector<2xi8>) -> vector<2xi8> {
    return %arg0 : vector<2xi8>
  }
}
