! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! An allocatable takes the bounds of the array component assigned to it.

! CHECK: 0 1

program main
  type t
    integer :: q(0:1)
  end type
  type(t) :: b
  integer, allocatable :: a(:)
  b%q = [4, 5]
  a = b%q
  print *, lbound(a, 1), ubound(a, 1)
end program
