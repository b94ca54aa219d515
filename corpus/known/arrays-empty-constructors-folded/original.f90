!firfuzz-flags: -O2 -fstack-arrays -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.pointer array.constructor bounds.lower dummy.assumed-size elemental.add elemental.compare elemental.max elemental.power home.module home.saved leaf.constant number.unknown operand.scalar part.component record.character record.sequence section.any size.zero statement.where type.real variable.reused
module m1
  type :: t
    sequence
    integer :: n
    character(2) :: s
  end type
  integer, target :: a = 18
contains
  subroutine work(d, n, n2, n3)
    integer :: n
    integer :: n2
    integer :: n3
    integer, pointer :: b
    integer :: d(7:*)
    real :: e(2:3) = [0.0, 2.0]
    real :: f(0)
    f = [real ::]
    b => a
    where ([b + d(9:6)] > max(a, [integer ::])) e(n:n2:n2-1) = f(n3:n3-2:n3)**2_4
    if (any(e /= [0.0, 2.0])) error stop 1
  end subroutine
  subroutine case1
    integer :: c(7:8) = [-1, 3]
    call work(c, 4, 2, 1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
