function f(s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(c_double) :: x
  end type
  type(t), value :: s
  real(c_double) :: f
  f = s%x
end function
