module {
  func.func @f(%arg0: index, %arg1: tensor<2xi8>, %arg2: i8, %arg3: vector<1xi1>, %arg4: vector<1xi8>) -> vector<1xi8> {
    return %arg4 : vector<1xi8>
  }
}
