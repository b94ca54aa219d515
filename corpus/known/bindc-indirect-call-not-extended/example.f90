subroutine s(p, n)
  interface
    subroutine p(i) bind(c)
      integer(1), value :: i
    end subroutine
  end interface
  integer(1) :: n
  call p(n)
end subroutine
