function f() bind(c)
  type, bind(c) :: inner
    real(10) :: x
  end type
  type, bind(c) :: outer
    type(inner) :: a
  end type
  type(outer) :: f
  f%a%x = 1
end function
