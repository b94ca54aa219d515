integer(8) function f(i, s) bind(c)
  type, bind(c) :: t
    integer(16) :: x
  end type
  integer(8), value :: i
  type(t), value :: s
  f = int(s%x, 8)
end
