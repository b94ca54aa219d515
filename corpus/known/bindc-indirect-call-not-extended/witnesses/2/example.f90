subroutine s(p, n)
  interface
    subroutine p(i) bind(c)
      integer(4), value :: i
    end subroutine
  end interface
  integer(4) :: n
  call p(shiftl(n, 1))
end subroutine
