! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=x86_64-pc-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=x86_64-pc-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: ./a.out

module m
  interface
    subroutine g1(a1) bind(c)
      import
      integer(1), value :: a1
    end
  end interface
end
subroutine call1(p, a1)
  use m, only: g1
  procedure(g1), pointer :: p
  integer(1) :: a1
  call p(shiftl(a1, 1))
end
