!firfuzz-flags: -O3 -fstack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate dummy.assumed-size dummy.optional elemental.min home.component home.saved length.assumed number.unknown rank.2 section.any section.lower-rank size.zero stride.back stride.wide stride.wide-back subscript.computed-vector subscript.vector type.character variable.reused
module m1
  type :: holds_f
    integer :: q(9)
  end type
contains
  subroutine work(b, n, n2, n3)
    integer :: n
    integer :: n2
    integer :: n3
    character(*), optional :: b(0,4,*)
    integer :: d(3) = [2, 1, 3]
    type(holds_f) :: f
    f%q = [-1, -2, 3, -1, 3, 2, 2, -2, 1]
    associate (c => b(1:n,:n2,2))
      associate (e => c(1:-1,:))
        associate (g => f%q(9:1:-1))
          c(n2-2:-2:n2,d(n2-2:3:n3)) = e(1:2:-2,modulo(min(f%q(7:n3+8), g(n3+1:6:n3+1)), 3)+1)
        end associate
      end associate
    end associate
  end subroutine
  subroutine case1
    character(3) :: a(0,4,3) = reshape([character(3) ::], [0, 4, 3])
    call work(a, -1, 3, 1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
