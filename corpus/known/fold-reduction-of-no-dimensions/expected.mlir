module {
  func.func @no_dims(%arg0: vector<2xi8>, %arg1: vector<2xi8>) -> vector<2xi8> {
    %0 = vector.multi_reduction <add>, %arg0, %arg1 [] : vector<2xi8> to vector<2xi8>
    return %0 : vector<2xi8>
  }
}
