! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 -mllvm -enable-fir-licm %s
! RUN: ./a.out

! The loop does not run, so mod(a, b) must not be evaluated. On x86-64 it traps.

program main
  integer, volatile :: n = 0, a = 1, b = 0
  integer :: r(1) = 7
  call s(r, n, a, b)
  if (r(1) /= 7) error stop 1
contains
  subroutine s(r, n, a, b)
    integer, value :: n, a, b
    integer :: r(n), i
    do i = 1, n
      r(i) = mod(a, b)
    end do
  end subroutine
end program
