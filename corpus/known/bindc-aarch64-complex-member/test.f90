! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=aarch64-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=aarch64-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-aarch64 ./a.out

module m
  type, bind(c) :: t1
    complex(8) :: c1
  end type
  interface
    subroutine g1(a1) bind(c)
      import
      type(t1), value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1, t1
  type(t1) :: a1
  call g1(a1)
end
