// RUN: firfuzz-opt --firfuzz-fold %s | FileCheck %s

// Partial, upstream and trait folds feed one another until nothing is left.
// CHECK-LABEL: @chain
// CHECK-NEXT: return %arg0
func.func @chain(%x: i8, %c: i1) -> i8 {
  %one = arith.constant 1 : i8
  %low, %high = arith.mulsi_extended %one, %x : i8
  %same = arith.andi %low, %x : i8
  %r:2 = scf.if %c -> (i8, i8) {
    scf.yield %same, %high : i8, i8
  } else {
    scf.yield %x, %one : i8, i8
  }
  return %r#0 : i8
}

// A partial fold does not shut out upstream's whole one.
// CHECK-LABEL: @whole
// CHECK-NOT: arith.mului_extended
// CHECK: return %c15_i8, %c0_i8
func.func @whole() -> (i8, i8) {
  %a = arith.constant 3 : i8
  %b = arith.constant 5 : i8
  %low, %high = arith.mului_extended %a, %b : i8
  return %low, %high : i8, i8
}

// An op with effects stays though all of its results are replaced.
// CHECK-LABEL: @effects
// CHECK: fir.store
// CHECK: return %arg1
func.func @effects(%c: i1, %x: i8, %p: !fir.ref<i8>) -> i8 {
  %r = fir.if %c -> i8 {
    fir.store %x to %p : !fir.ref<i8>
    fir.result %x : i8
  } else {
    fir.result %x : i8
  }
  return %r : i8
}

// The loop's final count comes before the carried values.
// CHECK-LABEL: @final_count
// CHECK: return %0#0, %arg0
func.func @final_count(%x: index, %n: index) -> (index, index) {
  %r:2 = fir.do_loop %i = %n to %n step %n iter_args(%p = %x) -> (index, index) {
    fir.result %i, %p : index, index
  }
  return %r#0, %r#1 : index, index
}

// CHECK-LABEL: @unreachable_cycle
// CHECK: arith.addi
func.func @unreachable_cycle(%x: i8) -> i8 {
  %zero = arith.constant 0 : i8
  return %x : i8
^never:
  %self = arith.addi %self, %zero : i8
  return %self : i8
}
