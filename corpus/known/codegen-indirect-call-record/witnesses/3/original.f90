module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    integer(1) :: c1
    integer(1) :: c2
  end type
  interface
    function g1(a1, a2, a3, a4, a5, a6, a7, a8) result(r) bind(c)
      import
      integer(8), value :: a1
      integer(8), value :: a2
      integer(8), value :: a3
      integer(8), value :: a4
      integer(8), value :: a5
      integer(8), value :: a6
      integer(8), value :: a7
      type(t1), value :: a8
      type(c_ptr) :: r
    end
  end interface
end
subroutine call1(p, a1, a2, a3, a4, a5, a6, a7, &
      a8, r)
  use m, only: g1, c_ptr, t1
  procedure(g1), pointer :: p
  integer(8) :: a1
  integer(8) :: a2
  integer(8) :: a3
  integer(8) :: a4
  integer(8) :: a5
  integer(8) :: a6
  integer(8) :: a7
  type(t1) :: a8
  type(c_ptr) :: r
  r = p(a1, a2, a3, a4, a5, a6, a7, a8)
end
!firfuzz-flags: --target=aarch64-linux-gnu -O0
