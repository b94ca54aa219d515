! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program p
  character(0) :: y(4)
  y = [f(), f()]
contains
  function f() result(r)
    character(0), allocatable :: r(:)
    allocate(r(2))
    r(:) = ''
  end function
end
