program main
  logical :: m(2) = .true.
  character(2) :: b(2)
  character(1) :: c(2) = 'c', d(2) = 'd'
  where (m) b = (c // d)
  if (any(b /= 'cd')) error stop 1
end program
