! arrays case 1: function.array result.allocatable statement.where
module m1
contains
  pure function flip(x) result(r)
    logical, intent(in) :: x(:)
    logical, allocatable :: r(:)
    r = x(2:1:-1)
  end function
  subroutine case1
    logical :: a(2)
    integer :: b(2)
    integer :: c(2)
    a = [.true., .false.]
    b = [4, 5]
    c = [7, 8]
    where (flip(a)) b = c
    if (any(b /= [4, 8])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
