! case 1: result.struct type.int64
module m
  type, bind(c) :: t1
    integer(8) :: c1
  end type
  interface
    function g1() result(r) bind(c)
      import
      type(t1) :: r
    end
  end interface
end
subroutine call1(r)
  use m, only: g1, t1
  type(t1) :: r
  call assign1(r, g1())
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
