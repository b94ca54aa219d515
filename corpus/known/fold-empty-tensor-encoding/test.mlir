// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The tensor.empty that replaces the cast must keep the encoding.

// CHECK: tensor.empty() : tensor<3xi8, "enc">
func.func @f(%n: index) -> tensor<3xi8, "enc"> {
  %0 = tensor.empty(%n) : tensor<?xi8, "enc">
  %1 = tensor.cast %0 : tensor<?xi8, "enc"> to tensor<3xi8, "enc">
  return %1 : tensor<3xi8, "enc">
}
