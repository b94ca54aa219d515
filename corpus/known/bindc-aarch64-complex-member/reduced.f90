! case 1: argument.struct type.complex_double
module m
  type, bind(c) :: t1
    complex(8) :: c1
  end type
  interface
    subroutine g1(a1) bind(c)
      import
      type(t1), value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1, t1
  type(t1) :: a1
  call g1(a1)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
