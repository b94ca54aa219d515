// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%v: vector<2xindex>) -> vector<1xindex> {
  %even, %odd = vector.deinterleave %v : vector<2xindex> -> vector<1xindex>
  return %odd : vector<1xindex>
}
