! RUN: flang -fc1 -emit-fir -O2 %s -o - | tco \
! RUN:   | opt -aa-pipeline=tbaa -passes=aa-eval -evaluate-aa-metadata \
! RUN:       -print-all-alias-modref-info -disable-output 2>&1 | FileCheck %s

! The load of p may alias both stores to it, and they may alias each other.
! CHECK-LABEL: Function: _QPrun:
!       CHECK:   MayAlias: %{{[0-9]+}} = load ptr, ptr %[[P:[0-9]+]], {{.*}} <-> store ptr null, ptr %[[P]],
!  CHECK-NEXT:   MayAlias: %{{[0-9]+}} = load ptr, ptr %[[P]], {{.*}} <-> store ptr %[[F:[0-9]+]], ptr %[[P]],
!  CHECK-NEXT:   MayAlias: store ptr %[[F]], ptr %[[P]], {{.*}} <-> store ptr null, ptr %[[P]],
subroutine run(f)
  interface
    subroutine f()
    end
  end interface
  procedure(f), pointer :: p
  p => f
  call p()
end
