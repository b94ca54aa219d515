! RUN: flang -fc1 -emit-fir -O2 %s -o - | tco \
! RUN:   | opt -aa-pipeline=tbaa -passes=aa-eval -evaluate-aa-metadata \
! RUN:       -print-all-alias-modref-info -disable-output 2>&1 | FileCheck %s

! The load of v may alias the store that sets it.
! CHECK-LABEL: Function: _QPcopy:
!       CHECK:   MayAlias: %{{[0-9]+}} = load i32, ptr %[[V:[0-9]+]], {{.*}} <-> store i32 %{{[0-9]+}}, ptr %[[V]],
subroutine copy(v, n)
  integer, value :: v
  integer :: n
  n = v
end
