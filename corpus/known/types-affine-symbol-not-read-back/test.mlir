// RUN: mlir-opt %s | mlir-opt

func.func private @pair() -> (index, index)
func.func @f(%m: memref<4x4xi8>) -> i8 {
  %0:2 = call @pair() : () -> (index, index)
  %1 = "affine.load"(%m, %0#1) <{map = affine_map<()[s0] -> (s0, s0)>}> : (memref<4x4xi8>, index) -> i8
  return %1 : i8
}
