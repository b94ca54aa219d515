! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

module m1
  type :: t
    real(10) :: c1
    integer :: c2
  end type
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    type(t) :: r
    r = t(k + 0.5_10, k + 1)
  end function
end module
subroutine case1
  use m1
  type(t), allocatable :: y
  allocate(y, source=f1(4))
  if (y%c1 /= 4.5_10 .or. y%c2 /= 5) error stop 1
end subroutine
program main
  call case1
end program
