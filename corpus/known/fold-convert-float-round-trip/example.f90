program p
  real(2) :: x
  x = 257
  print *, real(real(257._2, 3), 2), real(real(x, 3), 2)
end program
