// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The tensor.empty that replaces the cast must keep the encoding.

func.func @fresh(%n: index) -> tensor<3xi16, 7 : i32> {
  %e = tensor.empty(%n) : tensor<?xi16, 7 : i32>
  %s = tensor.cast %e : tensor<?xi16, 7 : i32> to tensor<3xi16, 7 : i32>
  return %s : tensor<3xi16, 7 : i32>
}
