// An f80 has two encodings for some numbers, and either will do.
// RUN: firfuzz check %s --passes fold --oracles smt | FileCheck %s --implicit-check-not=failed
// CHECK: ours:
// CHECK-NEXT: @max: proved

func.func @max(%x: f80) -> f80 {
  %least = arith.constant 0x18000000000000000 : f80
  %0 = arith.maxnumf %least, %x : f80
  return %0 : f80
}
func.func @one(%x: f80) -> f80 {
  %one = arith.constant 1.0 : f80
  %0 = arith.mulf %x, %one : f80
  return %0 : f80
}
