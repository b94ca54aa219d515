! case 1: argument.many argument.struct type.float type.int64
module m
  type, bind(c) :: t1
    real(4) :: c1
    real(4) :: c2
  end type
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    type(t1), value :: a8
    call got1(a1, a2, a3, a4, a5, a6, a7, a8)
  end
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
