! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O1 %s -c

! arrays case 1: elemental.compare section.any statement.where subscript.vector type.character
module m1
contains
  subroutine case1
    logical :: a(2)
    character(1) :: b(2)
    character(1) :: c(2)
    integer :: d(2)
    integer :: e(2)
    a = [.true., .false.]
    b = ['d', 'e']
    c = ['g', 'h']
    d = [10, 11]
    e = [13, 14]
    where (a)
      where (b([2, 1]) > c) d = e
    end where
    if (any(d /= [10, 11])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
