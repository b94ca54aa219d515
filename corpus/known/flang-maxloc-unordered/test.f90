! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! The first of equal elements wins only if the loop runs in order.
! CHECK-LABEL: func.func @_QPf(
!       CHECK:   %[[DIMS:.+]]:3 = fir.box_dims
!       CHECK:   fir.do_loop %{{[^ ]+}} = %{{[^ ]+}} to %[[DIMS]]#1 step %{{[^ ]+}} iter_args(
integer function f(a)
  integer :: a(:)
  f = maxloc(a, dim=1)
end
