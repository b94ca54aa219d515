! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! CHECK: 3 2 1
program main
  call reverse
end program

subroutine reverse
  integer, target :: a(3)
  integer, pointer :: p(:)
  integer :: i
  a = [1, 2, 3]
  p => a
  forall (i = 1:3) a(i) = p(4 - i)
  print *, a
end subroutine
