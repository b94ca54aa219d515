program p
  real, volatile :: x
  real :: orders(0:60)
  x = 0.5
  orders = bessel_yn(0, 60, x)
  print *, orders(60), bessel_yn(60, x)
  if (.not. (orders(60) < 0.0)) error stop 1
end
