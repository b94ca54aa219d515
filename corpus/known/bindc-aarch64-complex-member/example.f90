real(8) function f(s) bind(c)
  type, bind(c) :: t
    complex(8) :: z
  end type
  type(t), value :: s
  f = aimag(s%z)
end
