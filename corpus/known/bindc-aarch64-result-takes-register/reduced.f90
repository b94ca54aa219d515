! case 1: argument.many argument.struct result.struct type.int128 type.int64
module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  type, bind(c) :: t2
    integer(8) :: c1
    integer(8) :: c2
    integer(8) :: c3
  end type
contains
  function f1(a1, a2, a3, a4, a5, a6, a7) result(r) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    type(t1), value :: a7
    type(t2) :: r
    call got1(a1, a2, a3, a4, a5, a6, a7, r)
  end
end
!firfuzz-flags: --target=aarch64-linux-gnu -O2
