program main
  integer :: x, y
  x = -huge(0)
  y = 2
  print *, dim(x, y), dim(-huge(0), 2)
end program
