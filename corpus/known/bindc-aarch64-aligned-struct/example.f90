function f(n, s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int128_t) :: x
  end type
  integer(c_long), value :: n
  type(t), value :: s
  integer(c_int128_t) :: f
  f = s%x
end function
