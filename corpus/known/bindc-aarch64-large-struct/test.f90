! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: ldr {{x[0-9]+}}, [x0]

module m
  type, bind(c) :: t
    integer(8) :: x, y, z
  end type
contains
  function f(s) bind(c)
    type(t), value :: s
    integer(8) :: f
    f = s%x
  end function
end module
