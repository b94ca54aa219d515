! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

module m
  type :: t
    integer :: n = 1
  end type
  interface assignment(=)
    procedure add
  end interface
contains
  pure subroutine add(x, k)
    class(t), intent(inout) :: x
    integer, intent(in) :: k
    x%n = x%n + k
  end subroutine
end module
program main
  use m
  class(t), allocatable :: a(:)
  integer :: i
  allocate(a(2))
  do concurrent (i = 1:2)
    a(i) = 4
  end do
  if (any(a%n /= 5)) error stop 1
end program
