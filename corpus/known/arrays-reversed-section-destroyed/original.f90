program p
  type t
    integer, allocatable :: w(:)
  end type
  type(t) :: a(2,3), b(2,2)
  a(1,1)%w = [1]
  a(2:1:-1,2:3) = b
  if (.not. allocated(a(1,1)%w)) error stop 1
end
