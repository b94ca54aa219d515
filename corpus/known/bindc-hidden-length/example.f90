subroutine f(s, c, n) bind(c)
  type, bind(c) :: t
    integer(8) :: a(6)
  end type
  type(t), value :: s
  character :: c
  integer(8), value :: n
  call g(s, c, n)
end
