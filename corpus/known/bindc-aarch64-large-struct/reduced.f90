! case 1: argument.struct type.int64
module m
  type, bind(c) :: t1
    integer(8) :: c1
    integer(8) :: c2
    integer(8) :: c3
  end type
contains
  subroutine f1(a1) bind(c)
    type(t1), value :: a1
    call got1(a1)
  end
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
