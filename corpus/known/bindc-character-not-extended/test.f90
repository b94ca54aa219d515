! REQUIRES: x86-registered-target
! RUN: flang --target=x86_64-linux-gnu -O1 -S -o - %s | FileCheck %s

! CHECK-LABEL: {{^}}f:
! CHECK: movsbl {{%[a-z]+}}, %edi
! CHECK: {{jmp|callq}} g
subroutine f(n) bind(c)
  integer, value :: n
  interface
    subroutine g(c) bind(c)
      character, value :: c
    end subroutine
  end interface
  call g(char(n))
end subroutine
