! arrays case 1: record.final section.any statement.reallocate type.record variable.reused
module m1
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
  elemental function record(n) result(r)
    integer, intent(in) :: n
    type(t) :: r
    r%n = n
  end function
  subroutine case1
    type(t), allocatable :: a(:)
    allocate(a(3), source=record([1, 2, 3]))
    a = a(:2)
    if (any([lbound(a), shape(a)] /= [1, 2])) error stop 1
    if (any(a%n /= [1, 2])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
