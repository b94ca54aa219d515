! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=x86_64-pc-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=x86_64-pc-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: ./a.out

module m
  type, bind(c) :: t1
    real(10) :: c1
  end type
  type, bind(c) :: t2
    type(t1) :: c1
  end type
contains
  function f1() result(r) bind(c)
    type(t2) :: r
    call got1(r)
  end
end
