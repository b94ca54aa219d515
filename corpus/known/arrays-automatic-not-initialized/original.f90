!firfuzz-flags: -O2 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: home.allocatable-component home.automatic number.unknown parameter.explicit part.array part.component record.allocatable section.any section.lower-rank statement.call stride.wide
module m1
  type :: t
    integer :: n
    integer, allocatable :: w(:)
  end type
  type :: holds_a
    integer, allocatable :: q(:,:)
  end type
contains
  elemental function record(n) result(r)
    integer, intent(in) :: n
    type(t) :: r
    integer :: k
    r%n = n
    k = mod(int(n, 8), 10_8)
    r%w = [0, 1, 2] - k
  end function
  pure subroutine update(x, y)
    integer, intent(inout) :: x(3)
    integer, intent(in) :: y(3)
    x(:3) = y(3:1:-1)
  end subroutine
  subroutine work(n, n2)
    integer :: n
    integer :: n2
    type(holds_a) :: a
    type(t) :: b(n2:6)
    allocate(a%q(3,3), source=reshape([5, 3, 2, 4, 8, 7, 9, 1, 6], [3, 3]))
    b = record([2, 0, -1, 2, 1, 2])
    call update(a%q(3,1:n:n2), (b(n2+1:7:2)%n))
    if (any(a%q /= reshape([5, 3, 2, 4, 8, 2, 9, 1, 0], [3, 3]))) error stop 1
  end subroutine
  subroutine case1
    call work(3, 1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
