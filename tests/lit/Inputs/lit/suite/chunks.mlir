// RUN: mlir-opt %s --split-input-file --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(func.func(canonicalize))' | FileCheck %s
// RUN: mlir-opt %s --split-input-file --test-only-pass; touch ran-a-shell

func.func @beside_a_test_op(%x: i32) -> i32 {
  %0 = arith.constant 0 : i32
  %1 = "test.op"(%x) : (i32) -> i32
  %2 = arith.addi %1, %0 : i32
  return %2 : i32
}

// -----

func.func @in_custom_form() {
  test.op
  return
}

// -----

// expected-error@+1 {{has no body}}
func.func @declared()

// -----

func.func @round_trip(%x: index) -> index {
  %0 = arith.index_cast %x : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}

// -----

func.func @same_operands(%x: index) -> index {
  %0 = index.ceildivs %x, %x
  return %0 : index
}
