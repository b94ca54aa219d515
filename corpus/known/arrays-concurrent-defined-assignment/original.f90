!firfuzz-flags: -O1 -fversion-loops-for-stride -mllvm -fdynamic-heap-array -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: elemental.multiply elemental.subtract home.allocatable home.component kind.other leaf.constant leaf.index number.unknown part.polymorphic section.any statement.concurrent statement.defined-assignment statement.reallocate statement.sequence statement.twice step.back stride.back subscript.backwards type.polymorphic variable.reused
module m1
  type :: t
    integer(1) :: n
  end type
  type, extends(t) :: te
    integer :: e
  end type
  interface assignment(=)
    procedure add
  end interface
  type :: holds_b
    integer(1), allocatable :: q(:)
  end type
contains
  elemental subroutine add(x, k)
    class(t), intent(inout) :: x
    integer(1), intent(in) :: k
    x%n = x%n + k
  end subroutine
  elemental function extended(n) result(r)
    integer(1), intent(in) :: n
    type(te) :: r
    integer :: k
    r%n = n
    k = mod(int(n, 8), 10_8)
    r%e = k + 5
  end function
  elemental function digest_class(x) result(r)
    class(t), intent(in) :: x
    integer(8) :: r
    r = x%n
    select type (x)
    type is (te)
      r = r + 29 * x%e
    end select
  end function
  subroutine work(n)
    integer :: n
    integer :: i
    class(t), allocatable :: a(:)
    type(holds_b) :: b
    allocate(a(6), source=extended([-2_1, 19_1, 13_1, 2_1, 5_1, -5_1]))
    allocate(b%q(2), source=[2_1, 1_1])
    do concurrent (i = 3:0:n)
      a(6-i) = int(i, 1) * (-2_1 - int(i, 1))
    end do
    do concurrent (i = 3:0:n)
      a(6-i) = int(i, 1) * (-2_1 - int(i, 1))
    end do
    b%q = a(5:3:-1)%n
    if (any(digest_class(a) /= [85, 425, 215, 189, 289, -5])) error stop 1
    if (any([lbound(b%q), shape(b%q)] /= [1, 3])) error stop 1
    if (any(b%q /= [-1_1, -14_1, -17_1])) error stop 1
  end subroutine
  subroutine case1
    call work(-1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
