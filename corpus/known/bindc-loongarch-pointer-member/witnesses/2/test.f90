! REQUIRES: loongarch-registered-target
! RUN: flang --target=loongarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movfr2gr.d $a1, $fa0
function f(x) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(c_double) :: x
  end type
  real(c_double), value :: x
  type(t) :: f
  f%p = c_null_ptr
  f%x = x
end function
