subroutine s(a, b)
  integer :: a(2)
  integer, volatile :: b(2)
  a = cshift(b(2:1:-1), 1)
end subroutine
