! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program main
  integer :: x, y
  x = -huge(x)
  y = 7
  if (dim(x, y) /= 0) error stop 1
end program
