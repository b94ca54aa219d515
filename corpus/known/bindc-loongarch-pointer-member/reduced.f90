! case 1: argument.struct type.double type.pointer
module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    type(c_ptr) :: c1
    real(8) :: c2
  end type
contains
  subroutine f1(a1) bind(c)
    type(t1), value :: a1
    call got1(a1)
  end
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
