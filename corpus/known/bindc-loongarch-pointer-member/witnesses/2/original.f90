module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    real(8) :: c1
    type(c_ptr) :: c2
  end type
  interface
    function g1(a1, a2, a3) result(r) bind(c)
      import
      integer(8), value :: a1
      real(8), value :: a2
      real(4), value :: a3
      type(t1) :: r
    end
  end interface
end
subroutine call1(a1, a2, a3, r)
  use m, only: g1, t1
  integer(8) :: a1
  real(8) :: a2
  real(4) :: a3
  type(t1) :: r
  call assign1(r, g1(a1, a2, a3))
end
!firfuzz-flags: --target=loongarch64-linux-gnu -mno-lsx -O0
