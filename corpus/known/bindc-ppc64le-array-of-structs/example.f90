module m
  type, bind(c) :: inner
    real(8) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a(2)
  end type
contains
  function f(s) bind(c)
    type(outer), value :: s
    real(8) :: f
    f = s%a(2)%x
  end function
end module
