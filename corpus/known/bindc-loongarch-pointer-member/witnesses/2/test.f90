! RUN: flang --target=loongarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movfr2gr.d $a1, $fa0

module m
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(8) :: x
  end type
contains
  function f(x) result(s) bind(c)
    real(8), value :: x
    type(t) :: s
    s%p = c_null_ptr
    s%x = x
  end function
end module
