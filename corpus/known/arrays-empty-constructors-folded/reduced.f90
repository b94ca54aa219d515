! arrays case 1: array.constructor elemental.compare leaf.constant size.zero type.logical
module m1
contains
  subroutine case1
    logical :: a(0)
    integer :: b(0)
    a = [b] > [integer ::]
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
