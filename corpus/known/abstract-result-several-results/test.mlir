// RUN: fir-opt %s --abstract-result | FileCheck %s

// The second result of a function survives the pass.

// CHECK: func.func @f({{.*}}, %[[N:[^:]*]]: i32) ->
// CHECK: return {{.*}}%[[N]] :

!t = !fir.type<t{a:i32}>
func.func @f(%x: !t, %n: i32) -> (!t, i32) {
  return %x, %n : !t, i32
}
