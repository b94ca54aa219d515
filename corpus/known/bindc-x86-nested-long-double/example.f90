module m
  type, bind(c) :: inner
    real(10) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a
  end type
contains
  function f() result(s) bind(c)
    type(outer) :: s
    s%a%x = 1
  end function
end module
