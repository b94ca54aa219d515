program main
  character :: c(3) = ['a', 'b', 'c']
  logical :: m(3) = .true.
  where (m) c = c([3, 2, 1])
  print *, c
end program
