// RUN: mlir-opt %s --convert-arith-to-llvm | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: index, %arg1: index) {
  %sum, %overflow = arith.addui_extended %arg1, %arg0 : index, i1
  return
}
