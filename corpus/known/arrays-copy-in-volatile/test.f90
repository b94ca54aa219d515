! RUN: flang -O3 -c %s -o %t.o

! Copy-in of a VOLATILE array for an INTENT(IN) dummy compiles at -O3.

subroutine s(b)
  integer, volatile :: b(:)
  interface
    subroutine f(x)
      integer, intent(in) :: x(*)
    end subroutine
  end interface
  call f(b)
end subroutine
