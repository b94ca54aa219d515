// RUN: mlir-opt %s --convert-math-to-llvm | FileCheck %s

// A 2-D vector is unrolled into one intrinsic for each row.

//   CHECK-LABEL: func.func @f(
// CHECK-COUNT-2:   llvm.intr.sincos(%{{.+}}) : (vector<3xf32>)
func.func @f(%x: vector<2x3xf32>) -> (vector<2x3xf32>, vector<2x3xf32>) {
  %sin, %cos = math.sincos %x : vector<2x3xf32>
  return %sin, %cos : vector<2x3xf32>, vector<2x3xf32>
}
