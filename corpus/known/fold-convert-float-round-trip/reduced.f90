program p
  real(2) :: x
  x = 257
  if (real(real(x, 3), 2) /= 256) error stop 1
end program
