module m
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(8) :: x
  end type
contains
  function f(s) bind(c)
    type(t), value :: s
    real(8) :: f
    f = s%x
  end function
end module
