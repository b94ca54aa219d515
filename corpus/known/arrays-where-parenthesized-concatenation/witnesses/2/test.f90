! RUN: flang -c %s -o %t.o

subroutine s(m, n, c, d)
  logical :: m(2)
  integer :: n(2)
  character(1) :: c(2), d(2)
  where (m) n = len_trim(c // d)
end subroutine
