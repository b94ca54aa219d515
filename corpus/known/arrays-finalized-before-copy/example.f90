module m
  type t
    integer :: n
  contains
    final :: reset
  end type
contains
  elemental subroutine reset(x)
    type(t), intent(inout) :: x
    x%n = -1
  end subroutine
end module
program main
  use m
  type(t), allocatable :: a(:)
  allocate(a(3))
  a%n = [1, 2, 3]
  a = a(:2)
  print *, a%n
end program
