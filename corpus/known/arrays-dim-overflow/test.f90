! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! DIM is zero if X is less than Y, even if X - Y overflows.

! CHECK: {{^ *}}0 0

program main
  integer :: x, y
  x = -huge(0)
  y = 2
  print *, dim(x, y), dim(-huge(0), 2)
end program
