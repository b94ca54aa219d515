! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    real(8) :: c1
    real(8) :: c2
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16) bind(c)
      import
      integer(8), value :: a1
      integer(8), value :: a2
      integer(8), value :: a3
      integer(8), value :: a4
      integer(8), value :: a5
      real(8), value :: a6
      integer(8), value :: a7
      integer(8), value :: a8
      real(8), value :: a9
      real(8), value :: a10
      real(8), value :: a11
      integer(8), value :: a12
      real(8), value :: a13
      real(8), value :: a14
      real(8), value :: a15
      type(t1), value :: a16
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16)
  use m, only: g1, t1
  integer(8) :: a1
  integer(8) :: a2
  integer(8) :: a3
  integer(8) :: a4
  integer(8) :: a5
  real(8) :: a6
  integer(8) :: a7
  integer(8) :: a8
  real(8) :: a9
  real(8) :: a10
  real(8) :: a11
  integer(8) :: a12
  real(8) :: a13
  real(8) :: a14
  real(8) :: a15
  type(t1) :: a16
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16)
end
