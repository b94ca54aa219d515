program p
  real :: x
  x = 1e-20
  print *, bessel_yn([1, 2, 3, 4], x)
  print *, bessel_yn(1, 4, x)
end program
