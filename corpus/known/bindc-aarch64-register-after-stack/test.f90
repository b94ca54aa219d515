! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: ldr x0, [sp, #16]
function f(i1, i2, i3, i4, i5, i6, i7, s, last) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_long) :: x, y
  end type
  integer(c_long), value :: i1, i2, i3, i4, i5, i6, i7, last
  type(t), value :: s
  integer(c_long) :: f
  f = last
end function
