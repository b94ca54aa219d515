#include "draws.F90"
module shapes
  use draws
  implicit none
  type counted
    integer :: id = 7
  contains
    procedure :: copy
    generic :: assignment(=) => copy
    final :: retire
  end type
  type base
    integer :: tag = 3
    character(:), allocatable :: name
    integer, pointer :: link(:) => null()
  end type
  type, extends(base) :: holder
    integer, allocatable :: items(:)
    type(counted) :: guard
    class(base), allocatable :: next
  end type
  type handle
    integer, pointer :: to(:)
  end type
  integer :: retired = 0
contains
  elemental subroutine copy(to, from)
    class(counted), intent(inout) :: to
    class(counted), intent(in) :: from
    to%id = from%id + 1
  end

  impure elemental subroutine retire(x)
    type(counted), intent(inout) :: x
    retired = mix(retired, x%id)
  end

  recursive integer function summary(x) result(sum)
    class(base), intent(in) :: x
    sum = x%tag
    if (allocated(x%name)) sum = mix(sum, digest(x%name))
    select type (x)
    type is (holder)
      sum = mix(sum, x%guard%id)
      if (allocated(x%items)) sum = mix(sum, digest([x%items, lbound(x%items)]))
      if (allocated(x%next)) sum = mix(sum, summary(x%next))
    end select
  end
end

program assignments
  use shapes
  implicit none
  integer :: round
  do round = 1, rounds
    call arrays(draw(0, 5), draw(-2, 2))
    call records(draw(0, 3))
    call pointers(draw(2, 3))
    call ordered(draw(1, 5))
  end do
contains
  subroutine arrays(n, low)
    integer, intent(in) :: n, low
    integer, allocatable :: a(:), b(:)
    character(:), allocatable :: s, list(:)
    character(3), allocatable :: fixed
    class(*), allocatable :: any
    integer :: status
    allocate (a(low:low + n - 1), source=numbers(n, 0, 9))
    b = a
    SHOW([b, lbound(b)])
    a(:) = a(low + n - 1:low:-1)
    b = b(low + 1:)
    SHOW([a, b, lbound(b)])
    call double(a(::2), (n + 1) / 2)
    SHOW(a)
    s = text(n)
    s = s // s(2:)
    fixed = s
    list = [s, s]
    SHOW(list // fixed)
    any = s
    SHOW(any)
    any = n
    SHOW(any)
    allocate (any, source=1.0, stat=status)
    SHOW(status)
    deallocate (any)
    deallocate (any, stat=status)
    SHOW(status)
    allocate (character(n) :: any)
    call move_alloc(a, b)
    SHOW([b, lbound(b), merge(1, 0, allocated(a))])
  end

  subroutine double(x, n)
    integer :: n, x(n)
    x = 2 * x
  end

  subroutine records(n)
    integer, intent(in) :: n
    type(holder) :: x, y
    type(base) :: row(3)
    class(base), allocatable :: p, q
    x%name = text(n)
    allocate (x%items(-1:n), source=n)
    if (n > 1) x%next = base(n, 'inner')
    y = x
    SHOW([summary(y), retired])
    row = [base(1, text(n)), base(2), base(3, 'c')]
    row(2:3) = row(1:2)
    SHOW([summary(row(1)), summary(row(2)), summary(row(3))])
    allocate (p, source=y)
    allocate (q, mold=y)
    SHOW([summary(p), summary(q)])
    SHOW([same_type_as(p, q), same_type_as(p, row(1))])
    q = row(1)
    SHOW([summary(q), retired])
    call move_alloc(p, q)
    deallocate (q)
    SHOW(retired)
  end

  subroutine pointers(n)
    integer, intent(in) :: n
    integer, target :: store(12)
    integer, pointer :: v(:)
    class(*), pointer :: any(:), grid(:, :)
    store = numbers(12, 0, 9)
    v => store(::n)
    SHOW([associated(v, store(::2)), associated(v, store)])
    any(n:) => v
    SHOW(any)
    SHOW(lbound(any))
    grid(0:n, 1:2) => store
    SHOW(grid)
    allocate (any(n), source=5)
    SHOW(any)
    deallocate (any)
  end

  subroutine ordered(n)
    integer, intent(in) :: n
    integer, target :: a(n, n), v(n)
    character(4) :: words(n)
    type(handle) :: handles(n)
    integer :: i, j
    a = reshape(numbers(n * n, -9, 9), [n, n])
    v = cshift([(i, i = 1, n)], draw(0, n))
    where (a > 0)
      a = transpose(a) / a
    elsewhere (a < -4)
      a = sum(a)
    elsewhere
      where (a /= 0) a = 9 / a
    end where
    SHOW(a)
    forall (i = 1:n, a(i, 1) /= 0) a(i, :i) = a(n + 1 - i, n + 1 - i:)
    forall (i = 1:n)
      forall (j = 1:i) a(j, i) = a(i, j) + 1
      where (a(:, i) > 0) a(:, i) = v
    end forall
    SHOW(a)
    v(v) = v(n:1:-1)
    forall (i = 1:n) v(v(i)) = i
    SHOW(v)
    words = [(text(4), i = 1, n)]
    forall (i = 1:n) words(i) = trim(words(n + 1 - i)) // 'x'
    SHOW(words)
    forall (i = 1:n) handles(i)%to => a(i, :)
    forall (i = 1:n) handles(i)%to => handles(v(i))%to
    SHOW([(handles(i)%to, i = 1, n)])
  end
end
