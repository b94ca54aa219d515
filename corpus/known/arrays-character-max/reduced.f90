! arrays case 1: elemental.max type.character
module m1
contains
  subroutine case1
    character(1) :: a(2)
    character(1) :: b(2)
    character(1) :: c(2)
    a = ['a', 'b']
    b = ['d', 'e']
    c = ['g', 'h']
    a = max(b, c)
    if (any(a /= ['g', 'h'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
