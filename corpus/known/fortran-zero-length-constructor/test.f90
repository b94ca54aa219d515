! RUN: flang %s -o %t
! RUN: %t

program p
  character(0) :: y(2)
  y = [f()]
contains
  function f() result(r)
    character(0), allocatable :: r(:)
    r = ['', '']
  end function
end program
