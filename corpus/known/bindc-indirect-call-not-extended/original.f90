module m
  type, bind(c) :: t1
    complex(8) :: c1(2)
  end type
  type, bind(c) :: t2
    logical(1) :: c1(2)
    type(t1) :: c2
  end type
  interface
    function g1(a1, a2, a3) result(r) bind(c)
      import
      integer(1), value :: a1
      type(t2), value :: a2
      real(8), value :: a3
      real(4) :: r
    end
  end interface
end
subroutine call1(p, a1, a2, a3, r)
  use m, only: g1, t2
  procedure(g1), pointer :: p
  integer(1) :: a1
  type(t2) :: a2
  real(8) :: a3
  real(4) :: r
  r = p(shiftl(a1, 1), a2, a3)
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
