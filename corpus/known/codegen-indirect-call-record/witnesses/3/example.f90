subroutine s(p, x)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int) :: i
  end type
  interface
    subroutine f(a, b, c, d, e, g, h, x) bind(c)
      import
      integer(c_int), value :: a, b, c, d, e, g, h
      type(t), value :: x
    end subroutine
  end interface
  procedure(f), pointer :: p
  type(t) :: x
  call f(1, 2, 3, 4, 5, 6, 7, x)
  call p(1, 2, 3, 4, 5, 6, 7, x)
end subroutine
