// RUN: mlir-opt %s --math-expand-ops > /dev/null

// The pass must not crash on the leading zeros of an index.

func.func @f(%arg0: index) -> index {
  %0 = math.ctlz %arg0 : index
  return %0 : index
}
