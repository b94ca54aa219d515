! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=x86_64-pc-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=x86_64-pc-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: ./a.out

module m
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16) bind(c)
    real(8), value :: a1
    real(8), value :: a2
    real(8), value :: a3
    real(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    real(8), value :: a9
    real(8), value :: a10
    integer(8), value :: a11
    integer(8), value :: a12
    real(8), value :: a13
    real(8), value :: a14
    complex(4), value :: a15
    integer(8), value :: a16
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10, a11, a12, a13, a14, a15, a16)
  end
end
