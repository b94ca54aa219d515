subroutine s(b)
  integer, volatile :: b(:)
  interface
    subroutine f(x)
      integer, intent(in) :: x(*)
    end subroutine
  end interface
  call f(b)
end subroutine
