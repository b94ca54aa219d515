// RUN: not mlir-opt %s -o /dev/null || mlir-opt %s --canonicalize -o /dev/null

// If %1 is accepted as a bound, the IR must still verify after folding.
func.func @f(%n: index) -> index {
  %0 = affine.for %i = 0 to 4 iter_args(%outer = %n) -> index {
    %1 = affine.for %j = 0 to 1 iter_args(%inner = %n) -> index {
      affine.yield %outer : index
    }
    affine.for %k = 0 to %1 {
      vector.print %k : index
    }
    affine.yield %i : index
  }
  return %0 : index
}
