// RUN: mlir-opt %s | mlir-opt

func.func private @pair() -> (i8, i8)
func.func @f(%x: i8) -> i8 {
  %0:2 = call @pair() : () -> (i8, i8)
  "cf.switch"(%x, %0#1)[^bb1] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 1, 0>}> : (i8, i8) -> ()
^bb1(%1: i8):
  return %1 : i8
}
