! One procedure for each form that the passes after HLFIR lower.
module forms
  implicit none
  type, abstract :: shape
    integer :: id = 0
  contains
    procedure(measure), deferred :: area
    procedure :: label
  end type
  type, extends(shape) :: square
    integer :: side = 1
  contains
    procedure :: area => square_area
  end type
  type, extends(square) :: tile
  end type
  type :: pair
    integer :: first
    real :: second
  end type
  abstract interface
    integer function measure(self)
      import shape
      class(shape), intent(in) :: self
    end function
  end interface
  integer :: table(3) = [11, 22, 33]
  complex :: unit = (0.0, 1.0)
  type(tile) :: spare
contains
  integer function square_area(self)
    class(square), intent(in) :: self
    square_area = self%side * self%side
  end function

  integer function label(self)
    class(shape), intent(in) :: self
    label = self%id + 7
  end function

  integer function dispatches(x)
    class(shape), intent(in) :: x
    dispatches = x%area() - x%label()
  end function

  integer function selects_type(x)
    class(*), intent(in) :: x
    select type (x)
    type is (integer)
      selects_type = x
    type is (square)
      selects_type = x%side
    class is (shape)
      selects_type = x%id
    class default
      selects_type = -1
    end select
  end function

  integer function selects_case(k)
    integer, intent(in) :: k
    select case (k)
    case (:-1)
      selects_case = 10
    case (1:3, 8)
      selects_case = 20
    case default
      selects_case = table(2)
    end select
  end function

  integer function selects_rank(a)
    integer, intent(in) :: a(..)
    select rank (a)
    rank (0)
      selects_rank = a
    rank (1)
      selects_rank = a(1) + lbound(a, 1)
    rank default
      selects_rank = rank(a)
    end select
  end function

  subroutine forwards_rank(a)
    integer, pointer :: a(..)
    interface
      subroutine takes_rank(a)
        integer :: a(..)
      end subroutine
    end interface
    call takes_rank(a)
  end subroutine

  subroutine concurrent(a, n)
    integer, intent(in) :: n
    integer :: a(2, 2), i, j, t
    t = n
    do concurrent (i = 1:2, j = 1:2) local_init(t)
      t = t + i
      a(i, j) = t * j
    end do
  end subroutine

  subroutine scales(a, b)
    integer :: a(:), b(0:), i
    do i = 1, size(a)
      a(i) = a(i) - b(i - 1)
    end do
  end subroutine

  subroutine sections(a, p, k)
    integer :: a(3, 3), k
    type(pair) :: p(:)
    interface
      subroutine takes_shape(a)
        integer :: a(:)
      end subroutine
    end interface
    call takes_shape(a(3:1:-2, 2))
    call takes_shape(p%first)
    call takes_shape(a(k + 20:0, 1))
  end subroutine

  subroutine copies_in(a)
    integer :: a(:)
    external takes_size
    call takes_size(a)
  end subroutine

  integer function aliases(p, q, r)
    integer, target :: p, q(:)
    integer :: r
    p = 1
    q(1) = 2
    r = 3
    aliases = p
  end function

  integer function automatic(n)
    integer, intent(in) :: n
    integer :: work(n), fixed(4)
    fixed = n
    work = 5
    automatic = work(1) + fixed(4)
  end function

  subroutine temporaries(a, b)
    integer, intent(in) :: a(:), b(4)
    external takes_size
    call takes_size(a + 1)
    call takes_size(b * 2)
  end subroutine

  subroutine hosts(n)
    integer :: n
    external takes_procedure
    call takes_procedure(bump)
    call twice(bump)
  contains
    subroutine bump(by)
      integer, intent(in) :: by
      n = n + by
    end subroutine
  end subroutine

  subroutine twice(action)
    interface
      subroutine action(by)
        integer, intent(in) :: by
      end subroutine
    end interface
    call action(2)
    call action(3)
  end subroutine

  subroutine strings(narrow, wide, o)
    character(*), intent(in) :: narrow
    character(3, kind=4) :: wide
    integer, optional :: o(:)
    wide = narrow
    if (present(o)) o(1) = len(narrow)
  end subroutine

  character(2) function doubled(c)
    character, intent(in) :: c
    doubled = c // c
  end function

  integer function reals(x, y, z)
    real :: x, y
    complex :: z
    y = sqrt(abs(x)) * y + erf(x) + x**3
    z = z * unit + conjg(z)
    reals = int(x)
  end function
end module
