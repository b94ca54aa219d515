!firfuzz-flags: -O2 -fstack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.pointer array.cshift elemental.parentheses rank.2 reduce.matmul statement.do statement.where
module m1
contains
  subroutine case1
    integer :: i
    logical :: a(3,2)
    logical, target :: b(2,2)
    logical, pointer :: c(:,:)
    integer :: d(3,2)
    integer :: e(3,2)
    integer :: f
    a = reshape([.true., .false., .true., .false., .true., .false.], [3, 2])
    b = reshape([.false., .true., .false., .true.], [2, 2])
    d = reshape([10, 11, 12, 13, 14, 15], [3, 2])
    e = reshape([13, 14, 15, 16, 17, 18], [3, 2])
    f = 16
    c => b
    do i = 1, 2
      where (matmul(a, (c))) d = cshift(e, f)
    end do
    if (any(d /= reshape([10, 15, 12, 13, 18, 15], [3, 2]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
