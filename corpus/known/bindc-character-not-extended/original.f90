module m
  interface
    subroutine g1(a1, a2, a3) bind(c)
      import
      character, value :: a1
      integer(4), value :: a2
      real(8), value :: a3
    end
  end interface
end
subroutine call1(a1, a2, a3)
  use m, only: g1
  character :: a1
  integer(4) :: a2
  real(8) :: a3
  call g1(a1, shiftl(a2, 1), a3)
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
