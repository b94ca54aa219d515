function f() result(r)
  integer, allocatable, volatile :: r
  r = 1
end function
