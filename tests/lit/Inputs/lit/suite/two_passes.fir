// RUN: fir-opt --cse %s | fir-opt --canonicalize | FileCheck %s
// RUN: tco %s | FileCheck %s

func.func @nothing(%x: i32) -> i32 {
  %0 = fir.convert %x : (i32) -> i64
  %1 = fir.convert %x : (i32) -> i64
  %2 = arith.subi %0, %1 : i64
  %3 = fir.convert %2 : (i64) -> i32
  return %3 : i32
}
