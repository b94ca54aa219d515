! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movsd 8(%rsp), %xmm0
real(8) function f(x1, x2, x3, x4, x5, x6, x7, z) bind(c)
  real(8), value :: x1, x2, x3, x4, x5, x6, x7
  complex(8), value :: z
  f = real(z)
end
