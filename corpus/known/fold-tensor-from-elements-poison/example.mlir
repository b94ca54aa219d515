func.func @f() -> tensor<1xi32> {
  %0 = ub.poison : i32
  %1 = tensor.from_elements %0 : tensor<1xi32>
  return %1 : tensor<1xi32>
}
