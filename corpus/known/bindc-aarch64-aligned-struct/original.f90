module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5) bind(c)
      import
      integer(16), value :: a1
      character, value :: a2
      type(t1), value :: a3
      real(8), value :: a4
      real(8), value :: a5
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5)
  use m, only: g1, t1
  integer(16) :: a1
  character :: a2
  type(t1) :: a3
  real(8) :: a4
  real(8) :: a5
  call g1(a1, a2, a3, a4, a5)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O2
