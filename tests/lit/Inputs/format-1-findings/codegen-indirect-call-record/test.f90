! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out

!firfuzz-flags: -O2
module m
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int) :: i
  end type
contains
  subroutine f(a, b, c, d, e, x) bind(c)
    integer(c_int), value :: a, b, c, d, e
    type(t), value :: x
    if (x%i /= 42) error stop 1
  end subroutine
end module
program main
  use m
  procedure(f), pointer :: p
  p => f
  call p(1, 2, 3, 4, 5, t(42))
end program
