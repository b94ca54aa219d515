! RUN: flang -c %s -o %t.o

subroutine s(n, c)
  integer :: n, c(2), i
  where ([(abs(n) > i, i = 1, 2)]) c = 1
end subroutine
