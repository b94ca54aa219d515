! RUN: flang -mllvm -inline-all %s -o %t
! RUN: %t

! The array result of an inlined function reaches the caller.

program main
  if (any(f() /= [4, 5])) error stop 1
contains
  function f() result(r)
    integer :: r(2)
    r = [4, 5]
  end function
end program
