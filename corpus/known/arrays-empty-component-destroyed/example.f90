program main
  type t
    integer, allocatable :: w
  end type
  type holder
    type(t) :: empty(0)
    integer(8) :: n(3) = 1
  end type
  type(holder), allocatable :: a
  allocate(a)
  deallocate(a)
end program
