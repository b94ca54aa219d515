! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! CHECK: 4 8
program main
  integer :: b(2) = [4, 5]
  where (mask()) b = 8
  print *, b
contains
  function mask() result(r)
    logical, allocatable :: r(:)
    r = [.false., .true.]
  end function
end program
