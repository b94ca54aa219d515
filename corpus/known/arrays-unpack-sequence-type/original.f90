!firfuzz-flags: -O1 -fstack-arrays -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: array.unpack attribute.target bounds.lower home.automatic home.saved leaf.constant number.unknown operand.scalar record.allocatable record.array record.redefined record.sequence section.any stride.back type.record
module m1
  type :: t
    sequence
    integer :: n
    integer :: v(3)
    integer, allocatable :: w(:)
  end type
contains
  elemental function record(n) result(r)
    integer, intent(in) :: n
    type(t) :: r
    integer :: k
    r%n = n
    k = mod(int(n, 8), 10_8)
    r%v = [1, 2, 3] + k
    r%w = [0, 1, 2] - k
  end function
  elemental function digest(x) result(r)
    type(t), intent(in) :: x
    integer(8) :: r
    r = x%n
    r = r + 17 * (x%v(1) + 3_8 * x%v(2) + 9_8 * x%v(3))
    r = r + 19 * (x%w(1) + 3_8 * x%w(2) + 9_8 * x%w(3))
  end function
  subroutine work(n, n2)
    type :: t
      sequence
      integer :: n
      integer :: v(3)
      integer, allocatable :: w(:)
    end type
    integer :: n
    integer :: n2
    type(t), target :: a(3)
    logical :: b(2:10) = [.true., .true., .true., .false., .true., .false., .false., .false., .true.]
    type(t) :: c(-3:5)
    a = record([-2, 3, 3])
    c = record([7, 8, 9, 10, 11, 12, 13, 14, 15])
    a(3:1:-1) = unpack(c(1:-2:-1), b(2:n:n2), record(-2))
    if (any(digest(a) /= [752, 987, 962])) error stop 1
  end subroutine
  subroutine case1
    call work(4, 1)
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
