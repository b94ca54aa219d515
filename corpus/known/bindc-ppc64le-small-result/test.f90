! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64le-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: li 3, 42
! CHECK-NEXT: blr
function f() bind(c)
  type, bind(c) :: t
    integer(8) :: n
  end type
  type(t) :: f
  f%n = 42
end function
