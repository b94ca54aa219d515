// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: vector<1x2xindex>) -> vector<1x1xindex> {
  %res1, %res2 = vector.deinterleave %arg0 : vector<1x2xindex> -> vector<1x1xindex>
  return %res2 : vector<1x1xindex>
}
