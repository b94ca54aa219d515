! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    integer(8) :: c1
    integer(8) :: c2
    integer(8) :: c3
  end type
contains
  subroutine f1(a1) bind(c)
    type(t1), value :: a1
    call got1(a1)
  end
end
