! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movq %rdi, %rax
! CHECK-NEXT: retq
integer(8) function f(r1, r2, r3, r4, r5, r6, r7, r8, r9, s) bind(c)
  type, bind(c) :: t
    integer(8) :: n
  end type
  real(8), value :: r1, r2, r3, r4, r5, r6, r7, r8, r9
  type(t), value :: s
  f = s%n
end function
