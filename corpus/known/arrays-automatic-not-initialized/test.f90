! RUN: flang -fc1 -emit-hlfir %s -o - | FileCheck %s

! An automatic array is initialized even if its upper bound is constant.

! CHECK-LABEL: func.func private @_QFPwork(
! CHECK: fir.call @_FortranAInitialize(

program p
  type t
    integer :: k = 7
  end type
  call work(1)
contains
  subroutine work(n)
    integer :: n
    type(t) :: b(n:2)
    if (any(b%k /= 7)) error stop 1
  end subroutine
end
