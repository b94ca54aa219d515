! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! Orders that overflow are -Inf in both forms of BESSEL_YN.
! CHECK: -6.366{{[0-9]*}}E+19 -Inf -Inf -Inf
! CHECK-NEXT: -6.366{{[0-9]*}}E+19 -Inf -Inf -Inf
program p
  real :: x
  x = 1e-20
  print *, bessel_yn([1, 2, 3, 4], x)
  print *, bessel_yn(1, 4, x)
end program
