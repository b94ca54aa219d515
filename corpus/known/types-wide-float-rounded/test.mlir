// RUN: mlir-opt %s --verify-roundtrip -o /dev/null

// The largest finite f80 must survive being printed and parsed.

func.func @f() -> f80 {
  %largest = arith.constant 0x7FFEFFFFFFFFFFFFFFFF : f80
  return %largest : f80
}
