! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=powerpc64le-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=powerpc64le-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-ppc64le ./a.out

module m
  interface
    subroutine g1(a1) bind(c)
      import
      integer(4), value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1
  integer(4) :: a1
  call g1(shiftl(a1, 1))
end
