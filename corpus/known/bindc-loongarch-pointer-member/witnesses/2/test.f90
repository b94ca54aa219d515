! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang --target=loongarch64-linux-gnu -mno-lsx -O0 -c '%s' -o ./fortran.o
! RUN: clang --target=loongarch64-linux-gnu -mno-lsx -ffreestanding -fno-stack-protector -O1 -nostdlib -static -fuse-ld=lld '%S/reduced.c' ./fortran.o -o ./a.out
! RUN: qemu-loongarch64 ./a.out

module m
  use iso_c_binding, only: c_ptr, c_funptr
  type, bind(c) :: t1
    real(8) :: c1
    type(c_ptr) :: c2
  end type
  interface
    function g1() result(r) bind(c)
      import
      type(t1) :: r
    end
  end interface
end
subroutine call1(r)
  use m, only: g1, t1
  type(t1) :: r
  call assign1(r, g1())
end
