! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! The result of the function is freed after its elements are read.
! CHECK-LABEL: func.func @_QPscatter(
!       CHECK:   %[[RESULT:.+]] = fir.declare {{.*}}uniq_name = ".tmp.expr_result"
!       CHECK:   %[[BOX:.+]] = fir.embox %[[RESULT]](
!       CHECK:   fir.array_coor %[[RESULT]](
!       CHECK:   %[[HEAP:.+]] = fir.box_addr %[[BOX]] :
!       CHECK:   fir.freemem %[[HEAP]] :
! CHECK-LABEL: func.func private @_QFscatterPplaces(
subroutine scatter(a, n)
  integer :: a(3), n
  a(places(n)) = 0
contains
  function places(n)
    integer :: n, places(n), i
    places = [(i, i = 1, n)]
  end
end
