! case 1: result.struct type.double
module m
  type, bind(c) :: t1
    real(8) :: c1
  end type
contains
  function f1() result(r) bind(c)
    type(t1) :: r
    call got1(r)
  end
end
!firfuzz-flags: --target=powerpc64-linux-musl -O0
