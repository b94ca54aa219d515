// RUN: mlir-opt %s --convert-arith-to-llvm | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: index, %arg1: index) {
  %sum, %overflow = arith.addui_extended %arg1, %arg0 : index, i1
  return
}
