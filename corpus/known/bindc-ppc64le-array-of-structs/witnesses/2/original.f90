module m
  type, bind(c) :: t1
    complex(8) :: c1
  end type
  type, bind(c) :: t2
    type(t1) :: c1(2)
    real(8) :: c2
  end type
  interface
    function g1() result(r) bind(c)
      import
      type(t2) :: r
    end
  end interface
end
subroutine call1(r)
  use m, only: g1, t2
  type(t2) :: r
  call assign1(r, g1())
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
