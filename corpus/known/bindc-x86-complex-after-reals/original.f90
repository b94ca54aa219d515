module m
  interface
    function g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9) result(r) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(8), value :: a3
      real(8), value :: a4
      real(8), value :: a5
      real(4), value :: a6
      complex(4), value :: a7
      complex(8), value :: a8
      integer(8), value :: a9
      integer(4) :: r
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, r)
  use m, only: g1
  real(8) :: a1
  real(8) :: a2
  real(8) :: a3
  real(8) :: a4
  real(8) :: a5
  real(4) :: a6
  complex(4) :: a7
  complex(8) :: a8
  integer(8) :: a9
  integer(8) :: r
  r = int(g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9), 8)
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
