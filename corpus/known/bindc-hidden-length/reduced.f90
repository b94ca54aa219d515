! case 1: argument.struct type.int128 type.int64 type.text
module m
  type, bind(c) :: t1
    integer(16) :: c1
    integer(8) :: c2
    integer(8) :: c3
    integer(8) :: c4
  end type
contains
  subroutine f1(a1, a2, a3) bind(c)
    type(t1), value :: a1
    character :: a2
    integer(8), value :: a3
    call got1(a1, a2, a3)
  end
end
!firfuzz-flags: --target=powerpc64-linux-musl -O0
