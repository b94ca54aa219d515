! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

! arrays case 1: character.code kind.other type.character
module m1
contains
  subroutine case1
    integer(2) :: a(2)
    character(1, 4) :: b(2)
    a = [1_2, 2_2]
    b = [4_'d', 4_'e']
    a = iachar(b, kind=2)
    if (any(a /= [100_2, 101_2])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
