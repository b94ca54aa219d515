! case 1: call.pointer type.int8
module m
  interface
    subroutine g1(a1) bind(c)
      import
      integer(1), value :: a1
    end
  end interface
end
subroutine call1(p, a1)
  use m, only: g1
  procedure(g1), pointer :: p
  integer(1) :: a1
  call p(shiftl(a1, 1))
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
