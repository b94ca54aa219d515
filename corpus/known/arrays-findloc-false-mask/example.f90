program main
  integer :: a(2, 3, 2), r(3, 2)
  logical :: mask
  a = 1
  mask = .false.
  r = findloc(a, 1, dim=1, mask=mask)
  print *, r
end program
