! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: ldr {{x[0-9]+}}, [x0]
integer(8) function f(s) bind(c)
  type, bind(c) :: t
    integer(8) :: x, y, z
  end type
  type(t), value :: s
  f = s%x
end function
