// RUN: mlir-opt %s --math-expand-ops > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: index) -> index {
  %0 = math.ctlz %arg0 : index
  return %0 : index
}
