! RUN: flang -O1 -c %s -o %t.o

subroutine s(m, c, x)
  logical :: m(2), x(2)
  character :: c(2)
  where (m) x = c([2, 1]) > 'a'
end subroutine
