! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -emit-llvm -o - %s | FileCheck %s

! CHECK: call void %{{.*}}(i8 {{.*}}signext %
subroutine s(p, n)
  abstract interface
    subroutine callee(i) bind(c)
      integer(1), value :: i
    end subroutine
  end interface
  procedure(callee), pointer :: p
  integer(1) :: n
  call p(shiftl(n, 1))
end subroutine
