! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -mllvm -inline-all %s
! RUN: ./a.out

module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    integer :: r(2)
    r = [k, k + 1]
  end function
end module
subroutine case1
  use m1
  integer :: x(2)
  x = f1(4)
  if (any(x /= [4, 5])) error stop 1
end subroutine
program main
  call case1
end program
