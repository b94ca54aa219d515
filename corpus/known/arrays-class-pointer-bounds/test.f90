! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! A CLASS(*) pointer takes the bounds of its target.

! CHECK: 0 1

program main
  integer, target :: a(0:1)
  class(*), pointer :: b(:)
  b => a
  print *, lbound(b, 1), ubound(b, 1)
end program
