function f(n) bind(c)
  use iso_c_binding
  integer(c_int) :: f, n
  f = n
end function
