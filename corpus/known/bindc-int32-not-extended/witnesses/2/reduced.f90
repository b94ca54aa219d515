! case 1: result.scalar type.int32
module m
contains
  function f1() result(r) bind(c)
    integer(4) :: r
    call got1(r)
    r = shiftl(r, 1)
  end
end
!firfuzz-flags: --target=powerpc64le-linux-gnu -O0
