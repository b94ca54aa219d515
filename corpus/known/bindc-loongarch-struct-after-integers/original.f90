module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    complex(8) :: c1
  end type
  type, bind(c) :: t2
    type(t1) :: c1
  end type
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    type(c_ptr), value :: a9
    integer(2), value :: a10
    integer(1), value :: a11
    type(t2), value :: a12
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, int(a10, 8), int(a11, 8), a12)
  end
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
