! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program main
  real :: a(2)
  a = [1.0, 2.0]
  call update(a, real(a, 4))
  if (any(a /= [2.0, 1.0])) error stop 1
contains
  subroutine update(x, y)
    real, intent(inout) :: x(2)
    real, intent(in) :: y(2)
    x(1) = y(2)
    x(2) = y(1)
  end subroutine
end program
