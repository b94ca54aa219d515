! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=powerpc64le-linux-gnu -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=powerpc64le-linux-gnu -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-ppc64le ./a.out

module m
  type, bind(c) :: t1
    integer(16) :: c1
  end type
  type, bind(c) :: t2
    integer(16) :: c1
    integer(8) :: c2
  end type
  interface
    function g1(a1) result(r) bind(c)
      import
      type(t1), value :: a1
      type(t2) :: r
    end
  end interface
end
subroutine call1(a1, r)
  use m, only: g1, t1, t2
  type(t1) :: a1
  type(t2) :: r
  call assign1(r, g1(a1))
end
