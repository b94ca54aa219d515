!firfuzz-flags: -O2 -fstack-arrays -frepack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.argument alias.associate assignment.converts dummy.assumed-shape leaf.index number.unknown part.substring section.any statement.forall stride.back subscript.computed subscript.computed-vector type.character variable.reused
module m1
contains
  subroutine work(b, c, e, n, n2)
    integer :: n
    integer :: n2
    integer :: i
    character(3), target :: b(:,:)
    character(3), target :: c(:,:)
    integer :: e(:)
    associate (f => e(1:n))
      forall (i = 0:3) c(4:1:-1,i+4) = b(modulo(f(::n2), 6)+1,modulo(i, 9)+1)(2:2)
    end associate
  end subroutine
  subroutine case1
    character(3), target :: a(6,9) = reshape(['nub', 'aho', 'gnu', 'hov', 'ryf', 'els', 'pwd', 'nub', &
        'ovc', 'szg', 'xel', 'dkr', 'zgn', 'yfm', 'els', 'fmt', 'aho', 'lsz', 'jqx', 'qxe', 'xel', 'ipw', &
        'bip', 'cjq', 'lsz', 'ubi', 'jqx', 'mta', 'pwd', 'mta', 'ipw', 'ubi', 'qxe', 'tah', 'wdk', 'fmt', &
        'ovc', 'vcj', 'szg', 'bip', 'vcj', 'wdk', 'cjq', 'gnu', 'kry', 'zgn', 'kry', 'dkr', 'aho', 'hov', &
        'tah', 'yfm', 'ryf', 'bip'], [6, 9])
    integer :: d(8) = [15, -8, 4, 8, -6, -3, 17, 5]
    call work(a, a(:,1:9), d, 4, 1)
    if (any(a /= reshape(['nub', 'aho', 'gnu', 'hov', 'ryf', 'els', 'pwd', 'nub', 'ovc', 'szg', 'xel', &
        'dkr', 'zgn', 'yfm', 'els', 'fmt', 'aho', 'lsz', 'n  ', 'y  ', 'y  ', 'o  ', 'bip', 'cjq', 'v  ', &
        'e  ', 'e  ', 'z  ', 'pwd', 'mta', 'l  ', 'h  ', 'h  ', 'm  ', 'wdk', 'fmt', 'e  ', 'i  ', 'i  ', &
        'p  ', 'vcj', 'wdk', 'cjq', 'gnu', 'kry', 'zgn', 'kry', 'dkr', 'aho', 'hov', 'tah', 'yfm', 'ryf', &
        'bip'], [6, 9]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
