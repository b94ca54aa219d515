! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-unknown-linux-gnu -O2 -S -emit-llvm %s -o - | FileCheck %s

! The copy of a VALUE dummy is not dead, so the function returns an element.
! CHECK-LABEL: define {{.*}}i32 @pick(
!       CHECK:   load i32
!       CHECK:   ret i32 %{{[0-9]+}}
function pick(v, i) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int) :: a(8)
  end type
  type(t), value :: v
  integer(c_int) :: i, pick
  pick = v%a(i)
end function
