// The verifier of scf.parallel lets an initial value of another type through.
// RUN: not firfuzz run %s --arg 1 2>&1 | FileCheck %s
// CHECK: undefined: a value of another type is passed on

func.func @f(%narrow: i32) -> index {
  %one = arith.constant 1 : index
  %0 = "scf.parallel"(%one, %one, %one, %narrow)
      <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }) : (index, index, index, i32) -> index
  return %0 : index
}
