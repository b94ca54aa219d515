! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: ldr d0, [sp]
! CHECK-NEXT: ret
real(8) function f(i1, i2, i3, i4, i5, i6, i7, i8, &
                   r1, r2, r3, r4, r5, r6, r7, s) bind(c)
  type, bind(c) :: pair
    real(8) :: x, y
  end type
  integer(8), value :: i1, i2, i3, i4, i5, i6, i7, i8
  real(8), value :: r1, r2, r3, r4, r5, r6, r7
  type(pair), value :: s
  f = s%x
end function
