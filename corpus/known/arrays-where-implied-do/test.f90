! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

! arrays case 1: array.constructor constructor.implied-do reduce.any section.any statement.where
module m1
contains
  subroutine case1
    integer :: i
    integer :: i2
    logical :: a
    logical :: b(2,1)
    integer :: c(2)
    integer :: d(2)
    a = .true.
    b = reshape([.false., .true.], [2, 1])
    c = [7, 8]
    d = [10, 11]
    where ([a, ((any(b(:,i2)), i2 = 1, 1), i = 1, 1)]) c = d
    if (any(c /= [10, 11])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
