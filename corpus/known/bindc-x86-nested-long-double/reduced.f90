! case 1: result.struct struct.nested type.extended
module m
  type, bind(c) :: t1
    real(10) :: c1
  end type
  type, bind(c) :: t2
    type(t1) :: c1
  end type
contains
  function f1() result(r) bind(c)
    type(t2) :: r
    call got1(r)
  end
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
