! arrays case 1: array.constructor constructor.implied-do statement.where subscript.computed
module m1
contains
  subroutine case1
    integer :: i
    integer :: i2
    integer :: i3
    logical :: a
    logical :: b(1)
    integer :: c
    integer :: d(2)
    integer :: e(2)
    a = .true.
    b = [.false.]
    c = 7
    d = [10, 11]
    e = [13, 14]
    where ([a, (((b(modulo(c, 1)+1), i3 = 1, 1), i2 = 1, 1), i = 1, 1)]) d = e
    if (any(d /= [13, 11])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
