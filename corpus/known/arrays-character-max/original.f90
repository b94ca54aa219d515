!firfuzz-flags: -O2 -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.remapped dummy.pointer elemental.max kind.other length.deferred number.unknown section.any stride.back type.character variable.reused
module m1
contains
  subroutine work(b, n, n2, n3)
    integer :: n
    integer :: n2
    integer :: n3
    character(:, 2), pointer :: b(:)
    character(2, 2), pointer :: c(:)
    c(1:n3) => b(n3:n3-2:n2)
    b(4:n:n2) = max(b(2:4), c(1:3))
  end subroutine
  subroutine case1
    character(:, 2), pointer :: a(:)
    allocate(a(5), source=[2_'ta', 2_'ov', 2_'bi', 2_'qx', 2_'dk'])
    call work(a, 2, -1, 3)
    if (any(a /= [2_'ta', 2_'ta', 2_'ov', 2_'ov', 2_'dk'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
