! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! The result of CSHIFT does not depend on the lower bound of its argument.
! CHECK: 5 6 4
program p
  integer :: v(4) = [4, 5, 6, 99]
  call rotate(v(1:3))
contains
  subroutine rotate(c)
    integer :: c(0:)
    print *, cshift(c, 1)
  end subroutine
end program
