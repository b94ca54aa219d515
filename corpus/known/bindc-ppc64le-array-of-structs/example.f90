real(8) function f(s) bind(c)
  type, bind(c) :: inner
    real(8) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a(2)
  end type
  type(outer), value :: s
  f = s%a(2)%x
end function
