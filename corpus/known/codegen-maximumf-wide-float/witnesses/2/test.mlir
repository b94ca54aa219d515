// RUN: mlir-opt %s --convert-to-llvm | mlir-translate --mlir-to-llvmir | llc -mtriple=x86_64 -o /dev/null

// The function must compile.

func.func @f(%a: f80, %b: f80) -> f80 {
  %0 = arith.maximumf %a, %b : f80
  return %0 : f80
}
