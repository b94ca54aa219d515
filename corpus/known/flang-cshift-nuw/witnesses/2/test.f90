! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! The shift is below the extent, so the offset that wraps around is negative.
! CHECK-LABEL: func.func @_QPturn(
!       CHECK:   %[[REM:.+]] = arith.remsi
!       CHECK:   %[[SHIFT:.+]] = arith.select %{{.+}}, %{{.+}}, %[[REM]] : i64
!       CHECK:   %[[BACK:.+]] = arith.subi %[[SHIFT]], %{{[^ ]+}}{{( overflow<nsw>)?}} : i64
!       CHECK:   %[[OFFSET:.+]] = arith.select %{{.+}}, %[[SHIFT]], %[[BACK]] : i64
!       CHECK:   arith.addi %{{.+}}, %[[OFFSET]]{{( overflow<nsw>)?}} : i64
subroutine turn(a, b)
  integer :: a(2, 4), b(2, 4)
  a = cshift(b, 1, dim=2)
end
