! Clang passes a pointer to a copy, and Flang 22 puts the struct on the stack
! (llvm-project 215508).
!firfuzz-flags: --target=aarch64-linux-gnu
subroutine relay(k)
  use iso_c_binding
  type, bind(c) :: wide
    integer(c_int64_t) :: a, b, c
  end type
  interface
    subroutine sink(w, n) bind(c)
      import
      type(wide), value :: w
      integer(c_int), value :: n
    end subroutine
  end interface
  integer(c_int) :: k
  call sink(wide(1, 2, 3), k)
end
