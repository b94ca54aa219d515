program main
  integer :: z(0)
  print *, [1, z] + [2]
end program
