! RUN: flang -c %s -o %t.o

function f() result(r)
  integer, allocatable, volatile :: r
  r = 1
end function
