! case 1: type.int32
module m
  interface
    subroutine g1(a1) bind(c)
      import
      integer(4), value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1
  integer(4) :: a1
  call g1(shiftl(a1, 1))
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
