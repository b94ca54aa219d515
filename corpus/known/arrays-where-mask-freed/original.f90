!firfuzz-flags: -O3 -fstack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: assignment.converts dummy.explicit function.array home.module kind.other leaf.constant rank.2 result.allocatable section.any statement.where
module m1
  integer :: a(4,7) = reshape([1, -1, 0, 1, 1, -1, 0, -1, 1, 2, 2, 2, 3, 0, 0, 3, 1, -1, 1, 2, 0, 2, &
      3, -2, -1, 3, 3, 0], [4, 7])
contains
  pure function flip(x) result(r)
    logical(1), intent(in) :: x(:,:)
    logical(1), allocatable :: r(:,:)
    r = x(3:1:-1,:5)
  end function
  subroutine work(c)
    integer :: c(3,5)
    where (flip(reshape([.false._1, .true._1, .true._1, .false._1, .false._1, .true._1, .true._1, &
        .true._1, .false._1, .false._1, .false._1, .true._1, .true._1, .true._1, .true._1], [3, 5]))) &
        a(2:,2:6) = c(1:3,:)
    if (any(a /= reshape([1, -1, 0, 1, 1, 0, 19, -1, 1, 5, 2, 2, 3, 0, 16, 12, 1, 8, 1, 2, 0, 11, -6, &
        -5, -1, 3, 3, 0], [4, 7]))) error stop 1
  end subroutine
  subroutine case1
    integer :: b(3,5) = reshape([0, 19, 3, 5, 8, -4, 13, 16, 12, 8, 8, -4, 11, -6, -5], [3, 5])
    call work(b)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
