! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=loongarch64-linux-gnu -mno-lsx -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=loongarch64-linux-gnu -mno-lsx -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-loongarch64 ./a.out

module m
  type, bind(c) :: t1
    real(8) :: c1
  end type
contains
  subroutine f1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    integer(8), value :: a7
    integer(8), value :: a8
    integer(8), value :: a9
    type(t1), value :: a10
    call got1(a1, a2, a3, a4, a5, a6, a7, a8, &
      a9, a10)
  end
end
