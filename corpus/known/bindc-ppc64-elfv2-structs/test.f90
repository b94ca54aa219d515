! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64-linux-musl -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: define {{.*}}double @f([2 x double]
function f(s) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    real(c_double) :: x, y
  end type
  type(t), value :: s
  real(c_double) :: f
  f = s%x
end function
