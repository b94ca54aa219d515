// RUN: mlir-opt %s | mlir-opt -o /dev/null

// The subscripts are printed as %0#0 and %0#1, which must parse again.

func.func private @pair() -> (index, index)
func.func @f(%m: memref<4x4xi8>) -> i8 {
  %a, %b = call @pair() : () -> (index, index)
  %0 = affine.load %m[%a, %b] : memref<4x4xi8>
  return %0 : i8
}
