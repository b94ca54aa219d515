module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    integer(16) :: c1
    real(4) :: c2
    type(c_funptr) :: c3
    integer(2) :: c4
  end type
contains
  subroutine f1(a1, a2, a3) bind(c)
    type(t1), value :: a1
    character :: a2
    integer(8), value :: a3
    call got1(a1, a2, a3)
  end
end
!firfuzz-flags: --target=powerpc64-linux-musl -O0
