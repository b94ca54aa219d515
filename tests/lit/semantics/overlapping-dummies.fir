// A program that writes through one of two overlapping dummies is at fault, and
// not the pass that then calls them `noalias`.
// RUN: %exits 3 firfuzz check %s --passes 'function-attr{set-noalias=true}' --function caller --oracles interpret | FileCheck %s
// CHECK: @caller: unknown: the input is undefined

!row = !fir.ref<!fir.array<?xi32>>

func.func @callee(%a: !row, %b: !row) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %second = fir.coordinate_of %a, %one : (!row, index) -> !fir.ref<i32>
  %first = fir.coordinate_of %b, %zero : (!row, index) -> !fir.ref<i32>
  fir.store %seven to %second : !fir.ref<i32>
  %r = fir.load %first : !fir.ref<i32>
  return %r : i32
}

func.func @caller(%all: !row) -> i32 {
  %one = arith.constant 1 : index
  %second = fir.coordinate_of %all, %one : (!row, index) -> !fir.ref<i32>
  %rest = fir.convert %second : (!fir.ref<i32>) -> !row
  %r = fir.call @callee(%all, %rest) : (!row, !row) -> i32
  return %r : i32
}
