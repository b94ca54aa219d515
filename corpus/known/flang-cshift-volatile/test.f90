! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 -c %s

! CSHIFT of an assumed-shape VOLATILE array compiles with optimization.
subroutine s(a, b)
  integer :: a(:)
  integer, volatile :: b(:)
  a = cshift(b, 1)
end subroutine
