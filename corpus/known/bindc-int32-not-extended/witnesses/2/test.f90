! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64le-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: lwa 3, 0(3)
function f(n) bind(c)
  use iso_c_binding
  integer(c_int) :: f, n
  f = n
end function
