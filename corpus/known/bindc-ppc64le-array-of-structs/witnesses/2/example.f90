function f(x) bind(c)
  type, bind(c) :: inner
    real(8) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a(2)
  end type
  real(8), value :: x
  type(outer) :: f
  f%a(1)%x = x
  f%a(2)%x = x
end function
