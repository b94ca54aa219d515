! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! Both loops of the inlined CSHIFT add -1 to an index, so neither sum has nuw.
! CHECK-LABEL: func.func @_QQmain(
!       CHECK:   arith.remsi
!       CHECK:   fir.do_loop
!       CHECK:     arith.addi %{{.+}}, %c-1{{( overflow<nsw>)?}} : index
!       CHECK:   fir.do_loop
!       CHECK:     arith.addi %{{.+}}, %c-1{{( overflow<nsw>)?}} : index
program p
  integer :: a(3), b(0:2)
  b = [4, 5, 6]
  a = cshift(b, 1)
  print *, a
end program
