// RUN: mlir-opt %s --verify-roundtrip

func.func @f() {
  %cst = arith.constant 0x7FFEFFFFFFFFFFFFFFFF : f80
  return
}
