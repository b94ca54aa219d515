// RUN: fir-opt %s --abstract-result | FileCheck %s

// A result that is loaded from an argument is copied to the result argument.

// CHECK: func.func @f(%[[RESULT:[^:]*]]: !fir.ref<!fir.type<t{a:i32}>>,
// CHECK: fir.{{store|copy}} %{{.*}} to %[[RESULT]]

func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}> {
  %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
  return %0 : !fir.type<t{a:i32}>
}
