module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    integer(16) :: c1
    character :: c2
  end type
  type, bind(c) :: t2
    type(t1) :: c1
  end type
  type, bind(c) :: t3
    type(t2) :: c1
    type(c_funptr) :: c2
    integer(4) :: c3
  end type
  type, bind(c) :: t4
    integer(16) :: c1
    real(8) :: c2
  end type
  interface
    function g1(a1) result(r) bind(c)
      import
      type(t3), value :: a1
      type(t4) :: r
    end
  end interface
end
subroutine call1(a1, r)
  use m, only: g1, t3, t4
  type(t3) :: a1
  type(t4) :: r
  call assign1(r, g1(a1))
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
