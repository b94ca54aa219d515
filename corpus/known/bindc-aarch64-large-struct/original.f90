module m
  type, bind(c) :: t1
    complex(4) :: c1(4)
    real(4) :: c2
  end type
contains
  subroutine f1(a1) bind(c)
    type(t1), value :: a1
    call got1(a1)
  end
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
