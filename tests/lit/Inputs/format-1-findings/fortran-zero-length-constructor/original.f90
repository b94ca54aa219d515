! case 1: type.character shape.vector storage.pointer length.zero use.constructor
module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    character(0), pointer :: r(:)
    allocate(r(2))
    r = [character(0) :: repeat(achar(k + 48, 1), 0), repeat(achar(k + 49, 1), 0)]
  end function
end module
subroutine case1
  use m1
  character(0) :: y(4)
  y = [f1(4), f1(7)]
  if (any(y /= ['', '', '', ''])) error stop 1
end subroutine
program main
  call case1
  print '(a)', 'PASS'
end program
