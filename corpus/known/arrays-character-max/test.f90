! RUN: flang -fc1 -emit-hlfir %s -o - | FileCheck %s

! MAX of character arrays is lowered element by element.

! CHECK: hlfir.elemental
! CHECK: hlfir.char_extremum max

subroutine s(a, b, c)
  character :: a(2), b(2), c(2)
  a = max(b, c)
end subroutine
