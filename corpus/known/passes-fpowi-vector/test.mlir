// RUN: mlir-opt %s --convert-math-to-llvm | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: vector<1xi8>, %arg1: vector<1xf32>) {
  %0 = math.fpowi %arg1, %arg0 : vector<1xf32>, vector<1xi8>
  return
}
