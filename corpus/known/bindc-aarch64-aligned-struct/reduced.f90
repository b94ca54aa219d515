! case 1: argument.struct type.int128 type.int64
module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  interface
    subroutine g1(a1, a2) bind(c)
      import
      integer(8), value :: a1
      type(t1), value :: a2
    end
  end interface
end
subroutine call1(a1, a2)
  use m, only: g1, t1
  integer(8) :: a1
  type(t1) :: a2
  call g1(a1, a2)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O2
