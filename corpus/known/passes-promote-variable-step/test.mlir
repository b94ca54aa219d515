// RUN: fir-opt %s --promote-to-affine | FileCheck %s

// The step may be negative, so an affine floordiv cannot give the trip count,
// and the loop is left alone.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   affine.for
//       CHECK:   fir.do_loop
func.func private @use(index)
func.func @f(%step: index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  fir.do_loop %i = %c1 to %c3 step %step {
    func.call @use(%i) : (index) -> ()
  }
  return
}
