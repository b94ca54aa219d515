// RUN: mlir-opt %s --convert-arith-to-llvm | mlir-opt -o /dev/null

// The index type of the sum must be converted to an LLVM integer type.

func.func @f(%a: index, %b: index) -> (index, i1) {
  %sum, %overflow = arith.addui_extended %a, %b : index, i1
  return %sum, %overflow : index, i1
}
