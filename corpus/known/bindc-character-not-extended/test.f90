! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=x86_64-pc-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=x86_64-pc-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: ./a.out

module m
  interface
    subroutine g1(a1) bind(c)
      import
      character, value :: a1
    end
  end interface
end
subroutine call1(a1)
  use m, only: g1
  character :: a1
  call g1(a1)
end
