! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64le-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: lwa 3, 0(3)
! CHECK: bl g
subroutine f(n) bind(c)
  use iso_c_binding
  interface
    subroutine g(n) bind(c)
      import
      integer(c_int), value :: n
    end subroutine
  end interface
  integer(c_int) :: n
  call g(n)
end subroutine
