! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: fld1
! CHECK-NOT: fstp
! CHECK: retq
function f() bind(c)
  type, bind(c) :: inner
    real(10) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a
  end type
  type(outer) :: f
  f%a%x = 1
end function
