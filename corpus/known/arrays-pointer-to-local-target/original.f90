!firfuzz-flags: -O1 -fversion-loops-for-stride -frepack-arrays -frepack-arrays-contiguity=whole -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate alias.pointer bounds.lower dummy.assumed-shape dummy.optional home.common kind.other number.unknown rank.2 section.any stride.back subscript.vector type.complex variable.reused
module m1
contains
  subroutine work(d, n, n2)
    integer :: n
    integer :: n2
    complex(8), target :: a(2:5,0:1)
    common /block1a/ a
    complex(8), pointer :: b(:,:)
    integer, optional :: d(0:)
    a = reshape([(-8.0_8,0.0_8), (13.0_8,1.0_8), (5.0_8,-2.0_8), (12.0_8,0.0_8), (15.0_8,-2.0_8), &
        (-6.0_8,2.0_8), (-2.0_8,1.0_8), (6.0_8,-1.0_8)], [4, 2])
    b => a(2:4,1:0:-1)
    associate (e => a(2:5:n,1:n-1:n-2))
      b(d(2:0:-1),2:n:-1) = e(n2:,1:2)
    end associate
    if (any(a /= reshape([(-2.0_8,1.0_8), (6.0_8,-1.0_8), (-6.0_8,2.0_8), (12.0_8,0.0_8), &
        (5.0_8,-2.0_8), (12.0_8,0.0_8), (13.0_8,1.0_8), (6.0_8,-1.0_8)], [4, 2]))) error stop 1
  end subroutine
  subroutine case1
    integer :: c(0:2) = [2, 1, 3]
    call work(c, 1, 2)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
