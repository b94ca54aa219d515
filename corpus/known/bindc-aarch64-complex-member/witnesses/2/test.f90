! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    complex(4) :: c1
  end type
contains
  function f1() result(r) bind(c)
    type(t1) :: r
    call got1(r)
  end
end
