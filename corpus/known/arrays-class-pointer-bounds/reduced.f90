! arrays case 1: alias.unlimited bounds.lower section.any
module m1
contains
  subroutine case1
    integer, target :: a(0:1)
    class(*), pointer :: b(:)
    integer :: c(2)
    a = [1, 2]
    c = [7, 8]
    b => a
    select type (b)
    type is (integer)
      b(0:1) = c
    end select
    if (any(a /= [7, 8])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
