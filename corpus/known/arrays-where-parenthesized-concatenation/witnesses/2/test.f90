! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

program main
  logical :: m(2) = .true.
  integer :: n(2)
  character(1) :: c(2) = 'c', d(2) = 'd'
  where (m) n = len_trim(c // d)
  if (any(n /= 2)) error stop 1
end program
