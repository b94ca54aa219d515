! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O2 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  interface
    subroutine g1(a1, a2) bind(c)
      import
      integer(8), value :: a1
      type(t1), value :: a2
    end
  end interface
end
subroutine call1(a1, a2)
  use m, only: g1, t1
  integer(8) :: a1
  type(t1) :: a2
  call g1(a1, a2)
end
