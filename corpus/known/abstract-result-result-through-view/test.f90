! RUN: flang %s -o %t
! RUN: %t

! The value of a VOLATILE array result reaches the caller.

program main
  if (any(f() /= [4, 5])) error stop 1
contains
  function f() result(r)
    integer, volatile :: r(2)
    r = [4, 5]
  end function
end program
