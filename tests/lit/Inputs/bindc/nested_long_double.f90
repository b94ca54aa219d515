! On x86-64, Flang 22 expects this result in memory, and C returns it on the x87.
module m1
  type, bind(c) :: inner_c1
    real(10) :: v
  end type
  type, bind(c) :: t
    type(inner_c1) :: c1
  end type
  interface
    function f1(k) result(r) bind(c)
      import
      integer, intent(in), value :: k
      type(t) :: r
    end function
  end interface
end module
subroutine case1
  use m1
  type(t) :: x
  x = f1(4)
  if (x%c1%v /= 4.5_10) error stop 1
end subroutine
program main
  call case1
end program
!firfuzz-c: struct t1 { struct { long double v; } c1; };
!firfuzz-c: struct t1 f1(int k) {
!firfuzz-c:   struct t1 r;
!firfuzz-c:   r.c1.v = (k) + 0.5;
!firfuzz-c:   return r;
!firfuzz-c: }
