!firfuzz-flags: -O1 -fstack-arrays -frepack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: argument.dim assignment.converts character.concatenate elemental.parentheses home.saved kind.other leaf.constant number.unknown reduce.any section.any statement.where stride.back stride.wide type.character variable.reused
module m1
contains
  subroutine work(n)
    integer :: n
    character(1) :: a(1) = ['c']
    where (any(reshape([.true._2], [1, 1]), dim=1)) a(::-1) = (['a'] // a(:n:2))
    if (any(a /= ['a'])) error stop 1
  end subroutine
  subroutine case1
    call work(2)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
