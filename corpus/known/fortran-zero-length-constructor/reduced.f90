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
