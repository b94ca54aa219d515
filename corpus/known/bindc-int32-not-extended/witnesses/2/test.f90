! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=powerpc64le-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=powerpc64le-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-ppc64le ./a.out

module m
contains
  function f1() result(r) bind(c)
    integer(4) :: r
    call got1(r)
    r = shiftl(r, 1)
  end
end
