! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=powerpc64-linux-musl -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=powerpc64-linux-musl -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-ppc64 ./a.out

module m
  type, bind(c) :: t1
    real(8) :: c1
  end type
contains
  function f1() result(r) bind(c)
    type(t1) :: r
    call got1(r)
  end
end
