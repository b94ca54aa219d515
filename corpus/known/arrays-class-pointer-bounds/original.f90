!firfuzz-flags: -O2 -fstack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.unlimited argument.order array.reshape array.unpack bounds.lower dummy.allocatable elemental.negate home.constant number.unknown section.any stride.wide stride.wide-back type.complex variable.reused
module m1
contains
  subroutine work(b, n, n2)
    integer :: n
    integer :: n2
    complex, allocatable, target :: b(:)
    class(*), pointer :: c(:)
    logical, parameter :: d(5) = [.false., .false., .true., .false., .true.]
    complex, parameter :: e(11) = [(2.0,0.0), (-1.0,2.0), (1.0,-1.0), (-1.0,2.0), (0.0,-2.0), &
        (3.0,1.0), (1.0,-1.0), (1.0,-1.0), (-1.0,2.0), (-1.0,2.0), (-2.0,1.0)]
    c => b
    select type (c)
    type is (complex)
      c(-3:-1) = unpack(reshape(e(3:9:n2), [4], order=[n2-1]), d(5:n:-2), -e(6:n2+6))
    end select
  end subroutine
  subroutine case1
    complex, allocatable :: a(:)
    allocate(a(-3:-1), source=[(2.0,0.0), (1.0,-1.0), (3.0,1.0)])
    call work(a, 0, 2)
    if (any(a /= [(1.0,-1.0), (0.0,-2.0), (-1.0,1.0)])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
