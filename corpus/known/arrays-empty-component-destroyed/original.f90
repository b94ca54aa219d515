program p
  type t
    integer, allocatable :: w(:)
  end type
  type holder
    type(t) :: none(0)
    integer(8) :: n(16) = 1
  end type
  type(holder), allocatable :: a
  allocate(a)
  deallocate(a)
end
!firfuzz-flags: -O2
