! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: call void %{{.*}}(i8 {{.*}}signext %
subroutine s(p, n)
  interface
    subroutine p(i) bind(c)
      integer(1), value :: i
    end subroutine
  end interface
  integer(1) :: n
  call p(n)
end subroutine
