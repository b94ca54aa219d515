// Each of these folds is right as it stands.
// RUN: mlir-opt %s --canonicalize | FileCheck %s

func.func @constants_merge(%x: i32) -> i32 {
  %c17 = arith.constant 17 : i32
  %c42 = arith.constant 42 : i32
  %0 = arith.addi %x, %c17 overflow<nsw> : i32
  %1 = arith.addi %0, %c42 overflow<nsw> : i32
  return %1 : i32
}

func.func @round_trip(%x: index) -> index {
  %0 = arith.index_cast %x : index to i64
  %1 = arith.index_cast %0 : i64 to index
  return %1 : index
}

func.func @truncations_merge(%x: i64) -> i16 {
  %0 = arith.trunci %x : i64 to i32
  %1 = arith.trunci %0 : i32 to i16
  return %1 : i16
}

func.func @quotient() {
  %c7 = index.constant 7
  %c2 = index.constant 2
  %unused = index.ceildivs %c7, %c2
  return
}

func.func @product_by_one(%x: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : i32
  %low, %high = arith.mulsi_extended %x, %c1 : i32
  return %low, %high : i32, i32
}

func.func @sum_of_constants() -> (i8, i1) {
  %c3 = arith.constant 3 : i8
  %sum, %carry = arith.addui_extended %c3, %c3 : i8, i1
  return %sum, %carry : i8, i1
}
