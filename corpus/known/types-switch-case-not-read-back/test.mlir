// RUN: mlir-opt %s | mlir-opt -o /dev/null

// The printed form of a negative case value must parse again.

func.func @f(%x: i64) {
  cf.switch %x : i64, [
    default: ^bb1,
    -1: ^bb1
  ]
^bb1:
  return
}
