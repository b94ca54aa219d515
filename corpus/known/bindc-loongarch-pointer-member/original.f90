module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    type(c_ptr) :: c1
    real(4) :: c2
  end type
  type, bind(c) :: t2
    type(t1) :: c1
  end type
  type, bind(c) :: t3
    logical(1) :: c1
  end type
contains
  subroutine f1(a1, a2, a3) bind(c)
    type(t2), value :: a1
    type(t3), value :: a2
    integer(8), value :: a3
    call got1(a1, a2, a3)
  end
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
