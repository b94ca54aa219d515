program main
  integer :: b(0:1) = [4, 5]
  print *, reshape(b, [2])
end program
