program p
  integer :: a(3), b(0:2)
  b = [4, 5, 6]
  a = cshift(b, 1)
  print *, a
end program
