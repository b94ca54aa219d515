! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out

module m
contains
  subroutine keep(x, y)
    integer, optional :: x(:)
    integer, allocatable :: y(:)
    y = x
  end
end
program p
  use m
  integer :: a(5:7) = 1
  integer, allocatable :: y(:)
  call keep(a, y)
  print *, lbound(y)
  if (lbound(y, 1) /= 1) error stop 1
end
