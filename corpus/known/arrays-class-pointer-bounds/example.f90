program main
  integer, target :: a(0:1)
  class(*), pointer :: b(:)
  b => a
  print *, lbound(b, 1), ubound(b, 1)
end program
