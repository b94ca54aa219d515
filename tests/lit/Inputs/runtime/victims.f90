! Procedures for faults in the outputs of HLFIR's passes.
module victims
  implicit none
  type bag
    integer, allocatable :: items(:)
  end type
  interface
    subroutine take(x)
      integer :: x(*)
    end
  end interface
contains
  integer function total(a, mask)
    integer :: a(:)
    logical :: mask(:)
    total = sum(a, mask)
  end
  integer function place(a)
    real :: a(:)
    place = maxloc(a, 1)
  end
  subroutine rotate(a, b)
    integer :: a(3), b(3)
    a = cshift(b, 1)
  end
  logical function same(s, t)
    character(2) :: s
    character(3) :: t
    same = s == t
  end
  subroutine chain(a, b, c)
    integer :: a(2, 2), b(2, 2), c(2, 2)
    a = (b + 1) * c
  end
  subroutine reverse(a)
    integer :: a(3)
    a = a(3:1:-1)
  end
  subroutine slide(a)
    integer :: a(4)
    a(2:4) = a(1:3) + 1
  end
  subroutine shifted(a, b)
    integer :: a(3), b(3)
    a = b + 1
  end
  subroutine guarded(a, b)
    integer :: a(2), b(2)
    where (b /= 0) a = a / b
  end
  subroutine mirror(a)
    integer :: a(3), i
    forall (i = 1:3) a(i) = a(4 - i)
  end
  subroutine times(a, b, c)
    integer :: a(2, 2), b(2, 2), c(2, 2)
    a = matmul(b, c)
  end
  subroutine join(s, t)
    character(2) :: t
    character(5) :: s
    s = t // 'x'
  end
  subroutine show(a)
    integer :: a(:)
    print *, a + 1
  end
  subroutine grow(s, t)
    character(2), allocatable :: s
    character(3) :: t
    s = t
  end
  subroutine clone(x, y)
    type(bag) :: x, y
    x = y
  end
  subroutine lend(a)
    integer :: a(:)
    call take(a)
  end
  subroutine pick(a, x)
    integer :: a(0:3), x
    x = a(2)
  end
end
