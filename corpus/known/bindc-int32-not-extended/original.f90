module m
  use iso_c_binding, only: c_ptr, c_funptr
  interface
    subroutine g1(a1, a2) bind(c)
      import
      integer(4), value :: a1
      type(c_ptr), value :: a2
    end
  end interface
end
subroutine call1(a1, a2)
  use m, only: g1, c_ptr
  integer(4) :: a1
  type(c_ptr) :: a2
  call g1(shiftl(a1, 1), a2)
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
