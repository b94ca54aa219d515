! REQUIRES: loongarch-registered-target
! RUN: flang --target=loongarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movgr2fr.d $fa0, $a1
function f(s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(c_double) :: x
  end type
  type(t), value :: s
  real(c_double) :: f
  f = s%x
end function
