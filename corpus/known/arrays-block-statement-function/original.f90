!firfuzz-flags: -O2 -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate bounds.lower elemental.multiply leaf.constant number.unknown section.any section.lower-rank statement.block type.complex
module m1
contains
  subroutine work(n, n2)
    integer :: n
    integer :: n2
    complex :: a(0:1)
    a = [(2.0,0.0), (2.0,0.0)]
    associate (b => a(::n))
      block
        b(n2) = (5.0,-2.0) * (-8.0,0.0)
      end block
    end associate
    if (any(a /= [(2.0,0.0), (-40.0,16.0)])) error stop 1
  end subroutine
  subroutine case1
    call work(1, 2)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
