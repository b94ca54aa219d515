! REQUIRES: aarch64-registered-target
! RUN: flang --target=aarch64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK-DAG: fmov d0, #1.0
! CHECK-DAG: fmov d1, #2.0
function f() bind(c)
  type, bind(c) :: t
    complex(8) :: z
  end type
  type(t) :: f
  f%z = (1, 2)
end
