module m
  use iso_c_binding, only: c_ptr, c_funptr
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(4), value :: a3
      real(8), value :: a4
      real(8), value :: a5
      real(8), value :: a6
      real(8), value :: a7
      complex(8), value :: a8
      type(c_ptr), value :: a9
      integer(8), value :: a10
      real(4), value :: a11
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11)
  use m, only: g1, c_ptr
  real(8) :: a1
  real(8) :: a2
  real(4) :: a3
  real(8) :: a4
  real(8) :: a5
  real(8) :: a6
  real(8) :: a7
  complex(8) :: a8
  type(c_ptr) :: a9
  integer(8) :: a10
  real(4) :: a11
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11)
end
!firfuzz-flags: --target=riscv64-linux-gnu -O0
