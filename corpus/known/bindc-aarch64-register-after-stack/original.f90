module m
  type, bind(c) :: t1
    logical(1) :: c1(3)
  end type
  type, bind(c) :: t2
    type(t1) :: c1
    logical(1) :: c2
    logical(1) :: c3
    logical(1) :: c4(4)
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14) bind(c)
      import
      real(8), value :: a1
      integer(8), value :: a2
      integer(8), value :: a3
      integer(8), value :: a4
      real(8), value :: a5
      integer(8), value :: a6
      integer(8), value :: a7
      real(8), value :: a8
      real(8), value :: a9
      real(8), value :: a10
      integer(8), value :: a11
      integer(8), value :: a12
      type(t2), value :: a13
      integer(8), value :: a14
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14)
  use m, only: g1, t2
  real(8) :: a1
  integer(8) :: a2
  integer(8) :: a3
  integer(8) :: a4
  real(8) :: a5
  integer(8) :: a6
  integer(8) :: a7
  real(8) :: a8
  real(8) :: a9
  real(8) :: a10
  integer(8) :: a11
  integer(8) :: a12
  type(t2) :: a13
  integer(8) :: a14
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
