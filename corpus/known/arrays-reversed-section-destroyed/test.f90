! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! An assignment to columns 2 and 3 leaves the components of column 1 allocated.

! CHECK: {{^}} T{{$}}
program main
  type t
    integer, allocatable :: w
  end type
  type(t) :: a(2, 3), b(2, 2)
  a(1, 1)%w = 1
  a(2:1:-1, 2:3) = b
  print *, allocated(a(1, 1)%w)
end program
