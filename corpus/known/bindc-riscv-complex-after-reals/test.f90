! REQUIRES: riscv-registered-target
! RUN: flang --target=riscv64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: fmv.d.x fa0, a0
function f(x1, x2, x3, x4, x5, x6, x7, z) bind(c)
  use iso_c_binding
  real(c_double), value :: x1, x2, x3, x4, x5, x6, x7
  complex(c_double_complex), value :: z
  real(c_double) :: f
  f = real(z)
end function
