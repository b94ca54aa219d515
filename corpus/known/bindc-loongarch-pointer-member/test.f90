! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=loongarch64-linux-gnu -mno-lsx -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=loongarch64-linux-gnu -mno-lsx -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-loongarch64 ./a.out

module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    type(c_ptr) :: c1
    real(8) :: c2
  end type
contains
  subroutine f1(a1) bind(c)
    type(t1), value :: a1
    call got1(a1)
  end
end
