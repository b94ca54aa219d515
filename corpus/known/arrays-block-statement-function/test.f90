! RUN: flang -fc1 -emit-hlfir %s -o - | FileCheck %s

! The first statement of the BLOCK is an assignment, not a statement function.

! CHECK: %[[FOUR:.*]] = arith.constant 4 : i32
! CHECK: hlfir.assign %[[FOUR]] to

program main
  integer :: a(2), n
  a = [1, 2]
  n = 1
  associate (b => a)
    block
      b(n) = 4
    end block
  end associate
  print *, a
end program
