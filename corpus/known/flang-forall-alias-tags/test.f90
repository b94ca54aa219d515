! RUN: flang -fc1 -emit-fir -O2 %s -o - | tco \
! RUN:   | opt -aa-pipeline=tbaa -passes=aa-eval -evaluate-aa-metadata \
! RUN:       -print-all-alias-modref-info -disable-output 2>&1 | FileCheck %s

! The load of next(1), whose value goes to first, may read the zero.
! CHECK-LABEL: Function: _QPclear:
!   CHECK-DAG:   %[[NEXT:[0-9]+]] = load i32, {{.*}} <-> store i32 %[[NEXT]], ptr
!   CHECK-DAG:   MayAlias: %[[NEXT]] = load i32, {{.*}} <-> store i32 0, ptr
subroutine clear(next, first)
  integer :: next(3), first, i
  forall (i = 1:3) next(next(i)) = 0
  first = next(1)
end subroutine
