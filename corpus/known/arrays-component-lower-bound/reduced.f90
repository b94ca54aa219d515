program p
  type t
    integer :: q(0:1)
  end type
  type(t) :: b
  integer, allocatable :: a(:)
  b%q = [4, 5]
  a = b%q
  if (lbound(a, 1) /= 0) error stop 1
end
