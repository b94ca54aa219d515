! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -funsigned %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! An UNSIGNED value with its top bit set converts to a positive REAL.
! CHECK: 200.
program p
  unsigned(1) :: u
  u = 200u_1
  print *, real(u)
end program
