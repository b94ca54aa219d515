module m
  use iso_c_binding
  type, bind(c) :: t
    type(c_ptr) :: p
    real(8) :: x
  end type
contains
  function f(x) result(s) bind(c)
    real(8), value :: x
    type(t) :: s
    s%p = c_null_ptr
    s%x = x
  end function
end module
