! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

! arrays case 1: character.concatenate elemental.parentheses size.no-characters statement.where type.character
module m1
contains
  subroutine case1
    logical :: a(2)
    character(1) :: b(2)
    character(0) :: c(2)
    character(1) :: d(2)
    a = [.true., .false.]
    b = ['d', 'e']
    c = ['', '']
    d = ['j', 'k']
    where (a) b = (c // d)
    if (any(b /= ['j', 'e'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
