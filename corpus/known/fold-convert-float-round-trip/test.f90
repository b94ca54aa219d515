! RUN: flang -O1 %s -o %t
! RUN: %t | FileCheck %s --match-full-lines

! 257 is exact in real(2), and rounds to 256 in real(3). At -O1 the rounding
! is folded, so the program needs no bf16 support from the runtime library.
! CHECK: 256. 256.
program p
  real(2) :: x
  x = 257
  print *, real(real(257._2, 3), 2), real(real(x, 3), 2)
end program
