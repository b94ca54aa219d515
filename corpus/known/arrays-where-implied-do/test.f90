! RUN: flang -c %s -o %t.o

subroutine s(b, c)
  logical :: b(2, 2)
  integer :: c(2), i
  where ([(any(b(:, i)), i = 1, 2)]) c = 1
end subroutine
