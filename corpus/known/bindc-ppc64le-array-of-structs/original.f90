module m
  type, bind(c) :: t1
    complex(8) :: c1(1)
    real(8) :: c2
  end type
  type, bind(c) :: t2
    type(t1) :: c1(1)
  end type
  interface
    subroutine g1(a1) bind(c)
      import
      type(t2), value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1, t2
  type(t2) :: a1
  call g1(a1)
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
