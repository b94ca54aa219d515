! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program main
  integer, target :: a(0:1)
  class(*), pointer :: b(:)
  b => a
  if (lbound(b, 1) /= 0) error stop 1
end program
