module {
  func.func @f(%arg0: vector<6xi1>, %arg1: tensor<6xi8>, %arg2: tensor<6xi8>, %arg3: i8) -> tensor<6xi8> {
    return %arg1 : tensor<6xi8>
  }
}
