!firfuzz-flags: -O2 -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: actual.section argument.absent argument.dim argument.mask bounds.lower dummy.assumed-size kind.other leaf.constant reduce.minval section.any section.lower-rank stride.wide
module m1
contains
  subroutine work(b, none)
    logical(8), optional :: none(:)
    integer(1) :: b(-3:*)
    b(-2) = minval([1_1, 2_1], dim=1, mask=none)
  end subroutine
  subroutine case1
    integer(1) :: a(5) = [1_1, 2_1, 3_1, 2_1, 5_1]
    call work(a(:6:3))
    if (any(a /= [1_1, 2_1, 3_1, 1_1, 5_1])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
