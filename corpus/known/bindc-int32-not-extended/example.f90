subroutine f(n) bind(c)
  use iso_c_binding
  interface
    subroutine g(n) bind(c)
      import
      integer(c_int), value :: n
    end subroutine
  end interface
  integer(c_int) :: n
  call g(n)
end subroutine
