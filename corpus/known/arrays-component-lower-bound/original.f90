!firfuzz-flags: -O2 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: allocation.none bounds.lower home.component statement.reallocate
module m1
  type :: holds_b
    integer :: q(2:5)
  end type
contains
  subroutine case1
    integer, allocatable :: a(:)
    type(holds_b) :: b
    b%q = [2, 3, -1, 1]
    a = b%q
    if (any([lbound(a), shape(a)] /= [2, 4])) error stop 1
    if (any(a /= [2, 3, -1, 1])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
