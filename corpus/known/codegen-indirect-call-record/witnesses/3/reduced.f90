! case 1: argument.many argument.struct call.pointer type.int64
module m
  type, bind(c) :: t1
    integer(8) :: c1
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8) bind(c)
      import
      integer(8), value :: a1
      integer(8), value :: a2
      integer(8), value :: a3
      integer(8), value :: a4
      integer(8), value :: a5
      integer(8), value :: a6
      integer(8), value :: a7
      type(t1), value :: a8
    end
  end interface
end
subroutine call1(p, a1, a2, a3, a4, a5, a6, a7, &
      a8)
  use m, only: g1, t1
  procedure(g1), pointer :: p
  integer(8) :: a1
  integer(8) :: a2
  integer(8) :: a3
  integer(8) :: a4
  integer(8) :: a5
  integer(8) :: a6
  integer(8) :: a7
  type(t1) :: a8
  call p(a1, a2, a3, a4, a5, a6, a7, a8)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
