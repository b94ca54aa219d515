! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64le-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: mr 3, 5
integer(8) function f(i, s) bind(c)
  type, bind(c) :: t
    integer(16) :: x
  end type
  integer(8), value :: i
  type(t), value :: s
  f = int(s%x, 8)
end
