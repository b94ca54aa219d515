integer(8) function f(s) bind(c)
  type, bind(c) :: t
    integer(8) :: x, y, z
  end type
  type(t), value :: s
  f = s%x
end function
