! RUN: flang -fc1 -emit-hlfir %s -o - | FileCheck %s

! REAL(a) is an expression, so it is passed in a temporary.

! CHECK: %[[TEMP:.*]]:3 = hlfir.associate
! CHECK: fir.call @_QFPupdate(%{{.*}}, %[[TEMP]]#{{[01]}})

program main
  real :: a
  a = 1.0
  call update(a, real(a))
contains
  subroutine update(x, y)
    real, intent(out) :: x
    real, intent(in) :: y
    x = 2.0
    print *, y
  end subroutine
end program
