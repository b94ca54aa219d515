// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The do region runs only if %cond is true, so @use never gets %b.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: i8, %[[B:.+]]: i8)
//       CHECK:   func.call @use(
//   CHECK-NOT:   %[[B]]
//       CHECK:   scf.yield
func.func private @more() -> i1
func.func private @use(i8, i8)

func.func @f(%a: i8, %b: i8) {
  %0:2 = scf.while : () -> (i8, i8) {
    %cond = func.call @more() : () -> i1
    %1 = scf.if %cond -> (i8) {
      scf.yield %a : i8
    } else {
      scf.yield %b : i8
    }
    scf.condition(%cond) %1, %1 : i8, i8
  } do {
  ^bb0(%first: i8, %second: i8):
    func.call @use(%first, %second) : (i8, i8) -> ()
    scf.yield
  }
  return
}
