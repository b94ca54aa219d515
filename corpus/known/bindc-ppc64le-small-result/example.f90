function f() bind(c)
  type, bind(c) :: t
    integer(8) :: n
  end type
  type(t) :: f
  f%n = 42
end function
