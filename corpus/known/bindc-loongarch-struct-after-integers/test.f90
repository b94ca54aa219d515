! REQUIRES: loongarch-registered-target
! RUN: flang --target=loongarch64-linux-gnu -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: define {{.*}}double @f({{(i64[^,]*, )+}}double {{[^,]*}})
real(8) function f(i1, i2, i3, i4, i5, i6, i7, i8, i9, s) bind(c)
  type, bind(c) :: t
    real(8) :: x
  end type
  integer(8), value :: i1, i2, i3, i4, i5, i6, i7, i8, i9
  type(t), value :: s
  f = s%x
end function
