// RUN: mlir-opt %s --math-extend-to-supported-types | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%x: f80) -> f80 {
  %0 = math.sqrt %x : f80
  return %0 : f80
}
