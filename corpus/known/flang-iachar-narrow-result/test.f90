! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! The result of IACHAR may be narrower than the character.
! CHECK: 100
program p
  character(kind=4) :: c
  c = 4_'d'
  print *, iachar(c, kind=2)
end program
