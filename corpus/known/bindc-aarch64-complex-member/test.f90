! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: fmov d0, d1
real(8) function f(s) bind(c)
  type, bind(c) :: t
    complex(8) :: z
  end type
  type(t), value :: s
  f = aimag(s%z)
end
