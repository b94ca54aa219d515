! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! y is allocated with the bounds of the dummy x, not with those of a.
! CHECK: 1 1
program p
  integer :: a(5:7) = 0
  call copy(a)
contains
  subroutine copy(x)
    integer, optional :: x(:)
    integer, allocatable :: y(:)
    y = x
    print *, lbound(x), lbound(y)
  end subroutine
end program
