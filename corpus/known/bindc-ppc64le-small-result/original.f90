module m
  type, bind(c) :: t1
    integer(1) :: c1(2)
    integer(2) :: c2
  end type
  interface
    function g1(a1) result(r) bind(c)
      import
      character, value :: a1
      type(t1) :: r
    end
  end interface
end
subroutine call1(a1, r)
  use m, only: g1, t1
  character :: a1
  type(t1) :: r
  call assign1(r, g1(a1))
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
