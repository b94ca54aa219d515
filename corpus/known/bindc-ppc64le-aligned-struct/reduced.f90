! case 1: argument.struct result.struct type.int128 type.int64
module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  type, bind(c) :: t2
    integer(16) :: c1
    integer(8) :: c2
  end type
  interface
    function g1(a1) result(r) bind(c)
      import
      type(t1), value :: a1
      type(t2) :: r
    end
  end interface
end
subroutine call1(a1, r)
  use m, only: g1, t1, t2
  type(t1) :: a1
  type(t2) :: r
  call assign1(r, g1(a1))
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
