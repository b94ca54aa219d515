module m1
contains
  subroutine case1
    integer, target :: a(2)
    integer, pointer :: b(:)
    a = [1, 2]
    b => a
    b([2, 1]) = a
    if (any(a /= [2, 1])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
