module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    logical(1) :: c1
    type(c_ptr) :: c2
  end type
contains
  function f1(a1) result(r) bind(c)
    type(t1), value :: a1
    integer(4) :: r
    call got1(a1, r)
    r = shiftl(r, 1)
  end
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
