// RUN: tco %s | FileCheck %s

// CHECK-LABEL: define void @f(
//  CHECK-SAME:     ptr {{.*}}%[[FROM:[0-9]+]], ptr {{.*}}%[[TO:[0-9]+]])
//  CHECK-NEXT:   call void @llvm.memmove.p0.p0.i64(ptr %[[TO]], ptr %[[FROM]], i64 32, i1 false)
!t = !fir.type<t{a:f80,b:i32}>
func.func @f(%from: !fir.ref<!t>, %to: !fir.ref<!t>) {
  fir.copy %from to %to : !fir.ref<!t>, !fir.ref<!t>
  return
}
