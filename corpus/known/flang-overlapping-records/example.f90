program p
  type trio
    sequence
    integer :: u, v, w
  end type
  type(trio) :: a, b
  integer :: n(4)
  equivalence (a, n(1)), (b, n(2))
  a = trio(10, 20, 30)
  b = a
  print *, b
end program
