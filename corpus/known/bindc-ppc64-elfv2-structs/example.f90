function f(s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    real(c_double) :: x, y
  end type
  type(t), value :: s
  real(c_double) :: f
  f = s%x
end function
