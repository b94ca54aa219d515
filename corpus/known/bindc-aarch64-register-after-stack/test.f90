! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    integer(8) :: c1
    integer(8) :: c2
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9) bind(c)
      import
      integer(8), value :: a1
      integer(8), value :: a2
      integer(8), value :: a3
      integer(8), value :: a4
      integer(8), value :: a5
      integer(8), value :: a6
      integer(8), value :: a7
      type(t1), value :: a8
      integer(8), value :: a9
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9)
  use m, only: g1, t1
  integer(8) :: a1
  integer(8) :: a2
  integer(8) :: a3
  integer(8) :: a4
  integer(8) :: a5
  integer(8) :: a6
  integer(8) :: a7
  type(t1) :: a8
  integer(8) :: a9
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9)
end
