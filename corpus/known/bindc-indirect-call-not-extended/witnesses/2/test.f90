! REQUIRES: loongarch-registered-target
! RUN: flang --target=loongarch64-linux-gnu -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: call void %{{.*}}(i32 {{.*}}signext %
subroutine s(p, n)
  interface
    subroutine p(i) bind(c)
      integer(4), value :: i
    end subroutine
  end interface
  integer(4) :: n
  call p(shiftl(n, 1))
end subroutine
