module m
  type, bind(c) :: t
    integer(8) :: x, y, z
  end type
contains
  function f(s) bind(c)
    type(t), value :: s
    integer(8) :: f
    f = s%x
  end function
end module
