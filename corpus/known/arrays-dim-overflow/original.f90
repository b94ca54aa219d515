!firfuzz-flags: -fversion-loops-for-stride -mllvm -fdynamic-heap-array
! arrays case 1: alias.pointer-component elemental.add elemental.dim home.allocatable-component leaf.constant number.unknown operand.scalar section.any stride.back value.extreme variable.reused
module m1
  type :: holds_a
    integer, allocatable :: q(:)
  end type
  type :: holds_b
    integer, pointer :: q(:)
  end type
contains
  subroutine work(n, n2)
    integer :: n
    integer :: n2
    type(holds_a), target :: a
    type(holds_b) :: b
    allocate(a%q(8), source=[3, 3, -2, 2, 0, 2, -2, 0])
    b%q => a%q(::n)
    b%q(3:1:n2) = a%q(2) + dim(-2147483647, b%q(2))
    if (any(a%q /= [3, 3, 3, 2, 0, 2, -2, 0])) error stop 1
  end subroutine
  subroutine case1
    call work(1, -1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
