! case 1: type.char
module m
  interface
    subroutine g1(a1) bind(c)
      import
      character, value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1
  character :: a1
  call g1(a1)
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
