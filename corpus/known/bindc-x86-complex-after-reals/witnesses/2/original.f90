module m
  type, bind(c) :: t1
    integer(4) :: c1
    real(4) :: c2(2)
  end type
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16, &
      a17, a18, a19, a20, a21) bind(c)
    real(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    real(8), value :: a4
    real(8), value :: a5
    real(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    real(4), value :: a9
    integer(8), value :: a10
    integer(8), value :: a11
    integer(8), value :: a12
    real(8), value :: a13
    real(8), value :: a14
    integer(8), value :: a15
    integer(8), value :: a16
    real(8), value :: a17
    real(8), value :: a18
    type(t1), value :: a19
    complex(4), value :: a20
    integer(8), value :: a21
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16, &
      a17, a18, a19, a20, a21)
  end
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
