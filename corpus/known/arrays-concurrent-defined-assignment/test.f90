! RUN: flang -fsyntax-only %s

! A defined assignment to one element deallocates nothing, so C1140 allows it.

module m
  type t
    integer :: n
  end type
  interface assignment(=)
    module procedure set
  end interface
contains
  pure subroutine set(x, k)
    class(t), intent(inout) :: x
    integer, intent(in) :: k
    x%n = k
  end subroutine
  subroutine work(a)
    class(t), allocatable :: a(:)
    integer :: i
    do concurrent (i = 1:2)
      a(i) = 4
    end do
  end subroutine
end module
