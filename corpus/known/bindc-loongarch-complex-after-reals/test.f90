! REQUIRES: loongarch-registered-target
! RUN: flang --target=loongarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movgr2fr.w $fa0, $a0
real(4) function f(x1, x2, x3, x4, x5, x6, x7, z) bind(c)
  real(8), value :: x1, x2, x3, x4, x5, x6, x7
  complex(4), value :: z
  f = real(z)
end
