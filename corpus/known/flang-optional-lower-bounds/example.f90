program p
  integer :: a(5:7) = 0
  call copy(a)
contains
  subroutine copy(x)
    integer, optional :: x(:)
    integer, allocatable :: y(:)
    y = x
    print *, lbound(x), lbound(y)
  end subroutine
end program
