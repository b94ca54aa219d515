! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! FINDLOC must not write past its result. The overflow is caught by the malloc
! of glibc for this shape; elsewhere it may take a memory checker.

! CHECK: 0 0 0 0 0 0

program main
  integer :: a(2, 3, 2), r(3, 2)
  logical :: mask
  a = 1
  mask = .false.
  r = findloc(a, 1, dim=1, mask=mask)
  print *, r
end program
