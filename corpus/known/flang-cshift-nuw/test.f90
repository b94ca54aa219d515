! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! CSHIFT of an array whose lower bound is 0.
! CHECK: 5 6 4
program p
  integer :: a(3), b(0:2)
  b = [4, 5, 6]
  a = cshift(b, 1)
  print *, a
end program
