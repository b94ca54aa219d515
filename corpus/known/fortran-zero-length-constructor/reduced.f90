! case 1: type.character shape.vector storage.allocatable length.zero use.constructor
module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    character(0), allocatable :: r(:)
    allocate(r(2))
    r(:) = ''
  end function
end module
subroutine case1
  use m1
  character(0) :: y(4)
  y = [f1(4), f1(7)]
end subroutine
program main
  call case1
end program
