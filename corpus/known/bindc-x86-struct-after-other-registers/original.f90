module m
  type, bind(c) :: t1
    integer(1) :: c1
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(8), value :: a3
      real(4), value :: a4
      real(8), value :: a5
      real(8), value :: a6
      real(8), value :: a7
      real(4), value :: a8
      real(8), value :: a9
      real(8), value :: a10
      real(8), value :: a11
      type(t1), value :: a12
      real(8), value :: a13
    end
  end interface
end
subroutine call1(p, a1, a2, a3, a4, a5, a6, a7, &
      a8, a9, a10, a11, a12, a13)
  use m, only: g1, t1
  procedure(g1), pointer :: p
  real(8) :: a1
  real(8) :: a2
  real(8) :: a3
  real(4) :: a4
  real(8) :: a5
  real(8) :: a6
  real(8) :: a7
  real(4) :: a8
  real(8) :: a9
  real(8) :: a10
  real(8) :: a11
  type(t1) :: a12
  real(8) :: a13
  call p(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13)
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
