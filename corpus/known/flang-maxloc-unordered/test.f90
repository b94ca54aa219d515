! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! The first of equal elements wins only if the loop runs in order.
! CHECK-LABEL: func.func @_QPinteger_place(
!       CHECK:   %[[DIMS:.+]]:3 = fir.box_dims
!       CHECK:   fir.do_loop %{{[^ ]+}} = %{{[^ ]+}} to %[[DIMS]]#1 step %{{[^ ]+}} iter_args(
integer function integer_place(a)
  integer :: a(:)
  integer_place = maxloc(a, 1)
end
