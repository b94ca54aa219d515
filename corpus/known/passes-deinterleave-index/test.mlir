// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-opt -o /dev/null

// Both operands of the shuffles must have the converted vector type.

func.func @f(%v: vector<2xindex>) -> vector<1xindex> {
  %even, %odd = vector.deinterleave %v : vector<2xindex> -> vector<1xindex>
  return %odd : vector<1xindex>
}
