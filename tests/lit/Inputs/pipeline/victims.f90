! Procedures that Flang compiles rightly, and that between them give most of its
! passes something to do.
module victims
  implicit none
  type shape
    integer :: side
  end type
  type, extends(shape) :: square
  end type
contains
  subroutine total(a, s)
    integer :: a(4), s
    s = sum(a)
  end subroutine
  subroutine chain(a, b, c)
    integer :: a(4), b(4), c(4)
    a = (b - c) * b
  end subroutine
  subroutine copy(a, b)
    integer :: a(:), b(:)
    a = b
  end subroutine
  subroutine reverse(a)
    integer :: a(4)
    a = a(4:1:-1) + 1
  end subroutine
  subroutine masked(a, b)
    integer :: a(4), b(4)
    where (a > b) a = b
  end subroutine
  subroutine product_of(a, b, c)
    integer :: a(2, 2), b(2, 2), c(2, 2)
    a = matmul(b, c)
  end subroutine
  subroutine reload(i, j, k)
    integer :: i, j, k
    j = i
    i = i - k
    k = i
  end subroutine
  subroutine count_up(a, n)
    integer :: n, a(4), i
    do i = 1, min(n, 4)
      a(i) = i
    end do
  end subroutine
  subroutine in_order(a)
    integer :: a(4)
    interface
      impure elemental subroutine visit(i)
        integer, intent(inout) :: i
      end subroutine
    end interface
    call visit(a)
  end subroutine
  subroutine pass_on(a, n)
    integer :: n, a(n)
    call outside(a + 1)
  end subroutine
  subroutine overlap(p, q, r)
    integer, pointer :: p, q
    integer :: r
    r = 1
    p = 2
    q = q + r
  end subroutine
  subroutine shared(x, y)
    integer, target :: x, y
    x = 1
    y = y + 2
  end subroutine
  integer function kind_of(s)
    class(shape) :: s
    select type (s)
    type is (square)
      kind_of = 2
    class default
      kind_of = 1
    end select
  end function
  function pair(i, j)
    integer :: i, j, pair(2)
    pair(1) = i
    pair(2) = j
  end function
  subroutine element(a, i, j, x)
    integer :: a(3, 3), i, j, x
    x = a(1 + iand(i, 1), 2 + iand(j, 1))
  end subroutine
end module
