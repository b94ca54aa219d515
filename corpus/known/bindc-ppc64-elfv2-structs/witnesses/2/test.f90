! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64-linux-musl -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: define {{.*}}double{{.*}} @f(double
function f(x) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    real(c_double) :: x
  end type
  real(c_double), value :: x
  type(t) :: f
  f%x = x
end function
