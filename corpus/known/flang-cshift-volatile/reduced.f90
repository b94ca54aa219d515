!firfuzz-flags: -O2
! arrays case 1: array.cshift attribute.volatile section.any stride.back
module m1
contains
  subroutine case1
    integer :: a(2)
    integer, volatile :: b(2)
    integer :: c
    a = [1, 2]
    b = [4, 5]
    c = 7
    a = cshift(b(2:1:-1), c)
    if (any(a /= [4, 5])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
