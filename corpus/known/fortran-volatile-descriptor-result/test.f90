! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

function f() result(r)
  integer, allocatable, volatile :: r
  r = 1
end function
