module m
  type :: t
    integer :: n
  contains
    final :: spoil
  end type
contains
  elemental subroutine spoil(x)
    type(t), intent(inout) :: x
    x%n = -99
  end subroutine
end module
program main
  use m
  type(t), allocatable :: a(:)
  allocate(a(3))
  a%n = [1, 2, 3]
  a = a(:2)
  if (any(a%n /= [1, 2])) error stop 1
end program
