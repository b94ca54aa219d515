// RUN: mlir-opt %s --lift-cf-to-scf | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: i64) {
  cf.switch %arg0 : i64, [
    default: ^bb1,
    7: ^bb1,
    9223372036854775807: ^bb1
  ]
^bb1:  // 3 preds: ^bb0, ^bb0, ^bb0
  return
}
