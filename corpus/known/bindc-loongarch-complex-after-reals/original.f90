module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    type(c_funptr) :: c1
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(8), value :: a3
      real(4), value :: a4
      real(8), value :: a5
      real(8), value :: a6
      real(8), value :: a7
      logical(1), value :: a8
      type(t1), value :: a9
      complex(4), value :: a10
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
  use m, only: g1, t1
  real(8) :: a1
  real(8) :: a2
  real(8) :: a3
  real(4) :: a4
  real(8) :: a5
  real(8) :: a6
  real(8) :: a7
  logical(1) :: a8
  type(t1) :: a9
  complex(4) :: a10
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
