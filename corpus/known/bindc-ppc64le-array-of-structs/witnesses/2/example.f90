module m
  type, bind(c) :: inner
    real(8) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a(2)
  end type
contains
  function f(x) result(s) bind(c)
    real(8), value :: x
    type(outer) :: s
    s%a(1)%x = x
    s%a(2)%x = x
  end function
end module
