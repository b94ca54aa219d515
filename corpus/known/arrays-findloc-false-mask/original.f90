!firfuzz-flags: -O1 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate argument.dim argument.mask attribute.target dummy.allocatable dummy.assumed-shape dummy.optional home.module kind.other leaf.constant operand.scalar rank.2 reduce.findloc section.any section.lower-rank statement.reallocate stride.back subscript.vector
module m1
  integer :: c(2,3,2,2) = reshape([22, 13, 12, 4, 7, 5, 6, 20, 23, 16, 11, 1, 8, 18, 15, 14, 2, 19, &
      3, 17, 9, 10, 21, 24], [2, 3, 2, 2])
contains
  subroutine work(b, f, h)
    integer, allocatable :: b(:,:)
    integer, optional, target :: f(:)
    logical(2), allocatable, optional :: h(:)
    associate (d => c(1:2,1:3,1:2,1:2))
      b = findloc(d(2:1:-1,f(1:3),:,1), 3, dim=1, mask=h(1))
    end associate
  end subroutine
  subroutine case1
    integer, allocatable :: a(:,:)
    integer :: e(3) = [2, 3, 1]
    logical(2), allocatable :: g(:)
    allocate(a(2,3), source=reshape([1, 4, 6, 3, 2, 5], [2, 3]))
    allocate(g(2), source=[.false._2, .false._2])
    call work(a, e, g)
    if (any([lbound(a), shape(a)] /= [1, 1, 3, 2])) error stop 1
    if (any(a /= reshape([0, 0, 0, 0, 0, 0], [3, 2]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
