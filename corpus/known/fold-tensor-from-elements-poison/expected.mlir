module {
  func.func @f() -> tensor<1xi32> {
    %0 = ub.poison : i32
    %from_elements = tensor.from_elements %0 : tensor<1xi32>
    return %from_elements : tensor<1xi32>
  }
}
