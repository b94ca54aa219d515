subroutine s(a, b)
  integer :: a(:)
  integer, volatile :: b(:)
  a = cshift(b, 1)
end subroutine
