! case 1: argument.many type.complex_double type.double
module m
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(8), value :: a3
      real(8), value :: a4
      real(8), value :: a5
      real(8), value :: a6
      real(8), value :: a7
      complex(8), value :: a8
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8)
  use m, only: g1
  real(8) :: a1
  real(8) :: a2
  real(8) :: a3
  real(8) :: a4
  real(8) :: a5
  real(8) :: a6
  real(8) :: a7
  complex(8) :: a8
  call g1(a1, a2, a3, a4, a5, a6, a7, a8)
end
!firfuzz-flags: --target=riscv64-linux-gnu -O0
