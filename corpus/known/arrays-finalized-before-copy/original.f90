!firfuzz-flags: -O3 -fstack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate argument.boundary array.eoshift bounds.lower dummy.pointer rank.2 record.allocatable record.assignment record.final record.real section.any statement.reallocate statement.sequence stride.back stride.wide subscript.computed-vector type.real type.record variable.reused
module m1
  type :: u
    integer :: k
  contains
    procedure :: copy
    generic :: assignment(=) => copy
  end type
  type :: t
    integer :: n
    real :: x
    integer, allocatable :: w(:)
    type(u) :: y
  contains
    final :: spoil
  end type
contains
  elemental subroutine copy(to, from)
    class(u), intent(inout) :: to
    type(u), intent(in) :: from
    to%k = from%k
  end subroutine
  elemental subroutine spoil(x)
    type(t), intent(inout) :: x
    x%n = -99
  end subroutine
  elemental function record(n) result(r)
    integer, intent(in) :: n
    type(t) :: r
    integer :: k
    r%n = n
    k = mod(int(n, 8), 10_8)
    r%x = k / 2.0
    r%w = [0, 1, 2] - k
    r%y%k = k
  end function
  elemental function digest(x) result(r)
    type(t), intent(in) :: x
    integer(8) :: r
    r = x%n
    r = r + int(56 * x%x)
    r = r + 19 * (x%w(1) + 3_8 * x%w(2) + 9_8 * x%w(3))
    r = r + 23_8 * x%y%k
  end function
  subroutine work(c, e)
    real, allocatable :: a(:)
    real, pointer :: c(:)
    integer, pointer :: e(:)
    real :: f
    type(t), allocatable :: h(:,:)
    allocate(a(2:4), source=[-2.0, 9.0, 4.5])
    f = 4.5
    allocate(h(3,5), source=record(reshape([13, 14, 3, 8, 15, 12, 5, 10, 1, 9, 4, 6, 11, 7, 2], [3, &
        5])))
    associate (g => f)
      a = eoshift(c(e(5:2:-1)), e(9), g)
    end associate
    h = h(1:3,1:6:2)
    if (any([lbound(a), shape(a)] /= [1, 4])) error stop 1
    if (any(a /= [4.5, 4.5, 4.5, 4.5])) error stop 1
    if (any([lbound(h), shape(h)] /= [1, 1, 3, 3])) error stop 1
    if (any(digest(h) /= reshape([-176, -371, -186, -576, 409, 204, 214, -966, 9], [3, 3]))) error stop &
        1
  end subroutine
  subroutine case1
    real, pointer :: b(:)
    integer, pointer :: d(:)
    allocate(b(7:14), source=[4.0, 10.0, 5.5, 0.0, 4.0, 9.5, 4.0, 7.0])
    allocate(d(9), source=[10, 11, 12, 13, 14, 15, 16, 17, 18])
    call work(b, d)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
