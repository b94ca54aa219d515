// RUN: tco --target=x86_64-unknown-linux-gnu %s | FileCheck %s
// REQUIRES: x86-registered-target

//       CHECK: declare void @f(i32, i32, i32, i32, i32, i32)
// CHECK-LABEL: define void @g(
//  CHECK-SAME:     i32 %[[N:[0-9]+]], i32 %{{[0-9]+}})
//       CHECK:   call void @f(i32 %[[N]], i32 %[[N]], i32 %[[N]], i32 %[[N]], i32 %[[N]], i32 %{{[0-9]+}})
!t = !fir.type<t{a:i32}>
func.func private @f(i32, i32, i32, i32, i32, !t)
func.func @g(%n: i32, %x: !t) {
  %f = fir.address_of(@f) : (i32, i32, i32, i32, i32, !t) -> ()
  fir.call %f(%n, %n, %n, %n, %n, %x) : (i32, i32, i32, i32, i32, !t) -> ()
  return
}
