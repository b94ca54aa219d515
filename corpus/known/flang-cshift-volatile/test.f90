! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s -c

subroutine s(a, b)
  integer :: a(2)
  integer, volatile :: b(2)
  a = cshift(b(2:1:-1), 1)
end subroutine
