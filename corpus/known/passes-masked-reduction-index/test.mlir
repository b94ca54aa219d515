// RUN: mlir-opt %s --convert-vector-to-llvm | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: index) -> index {
  %0 = vector.mask %arg1 { vector.reduction <xor>, %arg0, %arg2 : vector<1xindex> into index } : vector<1xi1> -> index
  return %0 : index
}
