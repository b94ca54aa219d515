// RUN: mlir-opt %s | mlir-opt

func.func @f(%x: i64) {
  cf.switch %x : i64, [
    default: ^bb1,
    -1: ^bb1
  ]
^bb1:
  return
}
