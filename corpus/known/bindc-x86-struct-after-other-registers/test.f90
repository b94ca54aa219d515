! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=x86_64-pc-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=x86_64-pc-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: ./a.out

module m
  type, bind(c) :: t1
    integer(8) :: c1
  end type
  interface
    subroutine g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10) bind(c)
      import
      real(8), value :: a1
      real(8), value :: a2
      real(8), value :: a3
      real(8), value :: a4
      real(8), value :: a5
      real(8), value :: a6
      real(8), value :: a7
      real(8), value :: a8
      real(8), value :: a9
      type(t1), value :: a10
    end
  end interface
end
subroutine call1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
  use m, only: g1, t1
  real(8) :: a1
  real(8) :: a2
  real(8) :: a3
  real(8) :: a4
  real(8) :: a5
  real(8) :: a6
  real(8) :: a7
  real(8) :: a8
  real(8) :: a9
  type(t1) :: a10
  call g1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
end
