! RUN: flang -O1 %s -o %t
! RUN: %t | FileCheck %s

! CHECK: 4 5
program main
  integer :: b(0:1) = [4, 5]
  print *, reshape(b, [2])
end program
