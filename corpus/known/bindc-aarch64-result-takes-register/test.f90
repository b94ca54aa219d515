! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O2 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  type, bind(c) :: t2
    integer(8) :: c1
    integer(8) :: c2
    integer(8) :: c3
  end type
contains
  function f1(a1, a2, a3, a4, a5, a6, a7) result(r) bind(c)
    integer(8), value :: a1
    integer(8), value :: a2
    integer(8), value :: a3
    integer(8), value :: a4
    integer(8), value :: a5
    integer(8), value :: a6
    type(t1), value :: a7
    type(t2) :: r
    call got1(a1, a2, a3, a4, a5, a6, a7, r)
  end
end
