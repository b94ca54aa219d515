! case 1: argument.many argument.struct type.double type.int64
module m
  type, bind(c) :: t1
    real(8) :: c1
  end type
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    integer(8), value :: a9
    type(t1), value :: a10
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
  end
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
