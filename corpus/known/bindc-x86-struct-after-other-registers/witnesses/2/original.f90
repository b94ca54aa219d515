module m
  type, bind(c) :: t1
    real(4) :: c1
    real(4) :: c2
  end type
  type, bind(c) :: t2
    real(4) :: c1
  end type
contains
  function f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10) result(r) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    type(t1), value :: a9
    real(8), value :: a10
    type(t2) :: r
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, r)
  end
end
!firfuzz-flags: --target=x86_64-pc-linux-gnu -O0
