module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  type, bind(c) :: t2
    real(4) :: c1(1)
    integer(4) :: c2
  end type
  type, bind(c) :: t3
    real(4) :: c1
    real(4) :: c2
  end type
  type, bind(c) :: t4
    real(4) :: c1(5)
    real(4) :: c2
    complex(4) :: c3
  end type
  type, bind(c) :: t5
    type(t4) :: c1
    real(4) :: c2
    real(4) :: c3
    real(4) :: c4
  end type
  type, bind(c) :: t6
    type(t3) :: c1
    complex(4) :: c2
    complex(4) :: c3(5)
    type(t5) :: c4
    real(4) :: c5
  end type
contains
  function f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11) result(r) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    real(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    real(8), value :: a8
    type(t1), value :: a9
    type(t2), value :: a10
    character :: a11
    type(t6) :: r
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, r)
  end
end
!firfuzz-flags: --target=aarch64-linux-gnu -O2
