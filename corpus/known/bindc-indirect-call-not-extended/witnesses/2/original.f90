module m
  type, bind(c) :: t1
    complex(8) :: c1
  end type
  type, bind(c) :: t2
    integer(4) :: c1
    real(4) :: c2
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6) bind(c)
      import
      integer(8), value :: a1
      integer(4), value :: a2
      logical(1), value :: a3
      type(t1), value :: a4
      type(t2), value :: a5
      integer(8), value :: a6
    end
  end interface
end
subroutine call1(p, a1, a2, a3, a4, a5, a6)
  use m, only: g1, t1, t2
  procedure(g1), pointer :: p
  integer(8) :: a1
  integer(4) :: a2
  logical(1) :: a3
  type(t1) :: a4
  type(t2) :: a5
  integer(8) :: a6
  call p(a1, shiftl(a2, 1), a3, a4, a5, a6)
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
