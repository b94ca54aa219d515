!firfuzz-flags: -O3 -mllvm -fdynamic-heap-array
! arrays case 1: array.reshape bounds.lower dummy.assumed-shape dummy.explicit dummy.intent dummy.optional parameter.contiguous record.final section.any statement.call type.record
module m1
  type :: t
    integer :: n
  contains
    final :: spoil
  end type
contains
  elemental subroutine spoil(x)
    type(t), intent(inout) :: x
    x%n = -99
  end subroutine
  elemental function record(n) result(r)
    integer, intent(in) :: n
    type(t) :: r
    r%n = n
  end function
  pure subroutine update(x, y)
    type(t), intent(inout), contiguous :: x(:)
    type(t), intent(in) :: y(:)
    x(:1) = y(1:1:-1)
  end subroutine
  subroutine work(b, d)
    type(t), intent(inout) :: b(:)
    type(t), optional :: d(0:0)
    call update(b(2:), reshape(d, [1]))
  end subroutine
  subroutine case1
    type(t) :: a(2)
    type(t) :: c(0:0)
    a = record([1, 0])
    c = record([18])
    call work(a, c)
    if (any(a%n /= [1, 18])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
