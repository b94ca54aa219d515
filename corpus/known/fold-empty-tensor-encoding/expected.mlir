module {
  func.func @f(%arg0: index) -> tensor<3xi8, "enc"> {
    %0 = tensor.empty() : tensor<3xi8, "enc">
    return %0 : tensor<3xi8, "enc">
  }
}
