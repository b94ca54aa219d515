// RUN: mlir-opt %s --convert-math-to-llvm | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: vector<1x1xf32>) {
  %sin, %cos = math.sincos %arg0 : vector<1x1xf32>
  return
}
