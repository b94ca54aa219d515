// RUN: mlir-opt %s --convert-to-llvm | mlir-translate --mlir-to-llvmir | llc -mtriple=x86_64 -o /dev/null

// The function must compile.

func.func @f(%a: f128, %b: f128) -> f128 {
  %0 = arith.maximumf %a, %b : f128
  return %0 : f128
}
