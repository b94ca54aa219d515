function f() bind(c)
  type, bind(c) :: t
    complex(8) :: z
  end type
  type(t) :: f
  f%z = (1, 2)
end
