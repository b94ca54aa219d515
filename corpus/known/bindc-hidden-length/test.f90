! REQUIRES: powerpc-registered-target
! RUN: flang --target=powerpc64-linux-musl -S -emit-llvm -o - %s | FileCheck %s

! A BIND(C) procedure has no hidden length, so n is its last argument.

! CHECK: define void @f({{.*}}, ptr %{{[0-9]+}}, i64 %{{[0-9]+}})
subroutine f(s, c, n) bind(c)
  type, bind(c) :: t
    integer(8) :: a(6)
  end type
  type(t), value :: s
  character :: c
  integer(8), value :: n
  call g(s, c, n)
end
