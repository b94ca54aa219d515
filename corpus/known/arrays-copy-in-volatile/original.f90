!firfuzz-flags: -O3 -fstack-arrays -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: argument.dim argument.mask argument.order argument.pad array.constructor array.reshape attribute.target attribute.volatile constructor.implied-do dummy.assumed-size dummy.pointer elemental.merge function.array home.common home.saved leaf.constant number.unknown operand.scalar parameter.contiguous part.component reduce.any reduce.sum result.automatic section.any section.lower-rank statement.defined-assignment statement.twice statement.where stride.back stride.wide type.logical type.real type.record variable.reused where.else
module m1
  type :: t
    integer :: n
  end type
  interface assignment(=)
    procedure add
  end interface
contains
  pure function flip(x) result(r)
    logical, intent(in), contiguous :: x(:)
    logical :: r(size(x, 1))
    r = x(3:1:-1)
  end function
  elemental subroutine add(x, k)
    class(t), intent(inout) :: x
    integer, intent(in) :: k
    x%n = x%n + k
  end subroutine
  subroutine work(n, n2, d, n3, h, n4)
    integer :: n
    integer :: n2
    integer :: n3
    integer :: n4
    integer :: i
    logical, volatile :: a(2,6)
    logical :: b(4,1)
    common /block1b/ b
    type(t), target :: d(*)
    logical :: e(3,5)
    real :: f(8) = [-2.5, -2.0, -3.5, 5.5, 10.0, -1.0, 1.5, 3.0]
    real, pointer :: h(:)
    a = reshape([.false., .true., .false., .false., .false., .true., .true., .false., .true., .false., &
        .true., .true.], [2, 6])
    b = reshape([.true., .false., .true., .false.], [4, 1])
    e = reshape([.false., .true., .true., .true., .false., .false., .false., .false., .true., .true., &
        .false., .true., .true., .false., .true.], [3, 5])
    where (flip(a(1,n:5)))
      where (reshape(any(b(::n-2,n2:2:3), dim=1), [n], pad=a(2,n2+3:), order=[1]))
        d(:n2+2) = sum(merge(1, d(3)%n, e(n:1:-1,1:n)), dim=1, mask=a(1,n3))
        d(:n2+2) = sum(merge(1, d(3)%n, e(n:1:-1,1:n)), dim=1, mask=a(1,n3))
      end where
    elsewhere
      f(n3:) = [h(:n4), (1.0, i = -2, n4-4)]
    end where
    if (any(f /= [-2.5, -2.0, -3.5, 5.5, 10.0, -1.0, 1.5, 1.0])) error stop 1
  end subroutine
  subroutine case1
    type(t) :: c(3) = [t(3), t(2), t(1)]
    real, pointer :: g(:)
    allocate(g(3), source=[5.5, 0.5, 10.0])
    call work(3, 1, c, 6, g, 2)
    if (any(c%n /= [9, 2, 1])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
