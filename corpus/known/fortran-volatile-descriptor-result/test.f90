! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    integer, volatile, allocatable :: r
    allocate(r)
    r = k
  end function
end module
