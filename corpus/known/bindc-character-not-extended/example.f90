subroutine f(n) bind(c)
  integer, value :: n
  interface
    subroutine g(c) bind(c)
      character, value :: c
    end subroutine
  end interface
  call g(char(n))
end subroutine
