!firfuzz-flags: -O3
! arrays case 1: attribute.volatile function.array parameter.explicit section.any section.lower-rank
module m1
contains
  pure function flip(x) result(r)
    integer, intent(in) :: x(3)
    integer :: r(3)
    r = x(3:1:-1)
  end function
  subroutine case1
    integer :: a(3)
    integer, volatile :: b(2,3)
    a = [1, 2, 3]
    b = reshape([4, 5, 6, 7, 8, 9], [2, 3])
    a = flip(b(1,:))
    if (any(a /= [8, 6, 4])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
