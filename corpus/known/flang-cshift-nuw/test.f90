! RUN: flang -fc1 -emit-fir -O2 %s -o - | FileCheck %s

! The remainder is negative here, so its sum with the extent wraps as unsigned.
! CHECK-LABEL: func.func @_QPrightwards(
!       CHECK:   %[[REM:.+]] = arith.remsi %{{.+}}, %[[EXTENT:.+]] : i64
!       CHECK:   arith.addi %[[REM]], %[[EXTENT]]{{( overflow<nsw>)?}} : i64
subroutine rightwards(a, b)
  integer :: a(3), b(3)
  a = cshift(b, -1)
end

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
