! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=loongarch64-linux-gnu -mno-lsx -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=loongarch64-linux-gnu -mno-lsx -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-loongarch64 ./a.out

module m
  interface
    subroutine g1(a1) bind(c)
      import
      integer(4), value :: a1
    end
  end interface
end
subroutine call1(p, a1)
  use m, only: g1
  procedure(g1), pointer :: p
  integer(4) :: a1
  call p(shiftl(a1, 1))
end
