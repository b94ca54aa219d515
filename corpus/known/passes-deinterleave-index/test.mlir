// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%v: vector<2xindex>) -> vector<1xindex> {
  %even, %odd = vector.deinterleave %v : vector<2xindex> -> vector<1xindex>
  return %odd : vector<1xindex>
}
