! case 1: result.struct struct.array struct.nested type.double
module m
  type, bind(c) :: t1
    real(8) :: c1
  end type
  type, bind(c) :: t2
    type(t1) :: c1(1)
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
