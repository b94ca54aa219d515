! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK-DAG: mov x0, x2
! CHECK-DAG: mov x1, x3
function f(n, s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int128_t) :: x
  end type
  integer(c_long), value :: n
  type(t), value :: s
  integer(c_int128_t) :: f
  f = s%x
end function
