! case 1: storage.allocatable attribute.volatile
module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    integer, volatile, allocatable :: r
    allocate(r)
    r = k
  end function
end module
