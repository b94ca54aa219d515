// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The loops must not be interchanged, as that would reorder the calls. The
// empty loop is there because the pass skips a function with a single nest.

// CHECK-LABEL: func.func @f(
//       CHECK:   affine.for
//       CHECK:   affine.for %[[I:.+]] = 0 to 2
//       CHECK:     affine.for %[[J:.+]] = 0 to 2
//       CHECK:       func.call @g(%[[I]], %[[J]])
func.func private @g(index, index)
func.func @f(%m: memref<2xi8>, %x: i8) {
  affine.for %i = 0 to 2 {
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      func.call @g(%i, %j) : (index, index) -> ()
      affine.store %x, %m[%j] : memref<2xi8>
    }
  }
  return
}
