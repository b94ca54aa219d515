! RUN: flang -c %s -o %t.o

subroutine s(m, b, c, d)
  logical :: m(2)
  character(2) :: b(2)
  character(1) :: c(2), d(2)
  where (m) b = (c // d)
end subroutine
