program main
  logical :: b(2) = .true.
  integer :: c(2), n = 1, i
  where ([(b(modulo(n, 2) + 1), i = 1, 2)]) c = 1
end program
