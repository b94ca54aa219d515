! RUN: flang %s -o %t
! RUN: %t | FileCheck %s

! The two definitions of t are the same type, so UNPACK accepts them together.

! CHECK: 1 7
module m
  type t
    sequence
    integer, allocatable :: w
  end type
  type(t) :: field(2)
end module

program main
  use m, only: field
  type t
    sequence
    integer, allocatable :: w
  end type
  type(t) :: a(2), v(1)
  field(1)%w = 1
  v(1)%w = 7
  a = unpack(v, [.false., .true.], field)
  print *, a(1)%w, a(2)%w
end program
