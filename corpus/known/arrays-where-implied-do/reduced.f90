program main
  logical :: b(2, 2) = .true.
  integer :: c(2), i
  where ([(any(b(:, i)), i = 1, 2)]) c = 1
end program
