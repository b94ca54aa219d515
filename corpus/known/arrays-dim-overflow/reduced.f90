program main
  integer :: x, y
  x = -huge(x)
  y = 7
  if (dim(x, y) /= 0) error stop 1
end program
