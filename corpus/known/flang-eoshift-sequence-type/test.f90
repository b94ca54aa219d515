! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -c %s

! Both definitions of t declare one type, so b is a valid BOUNDARY for a.
module m
  type t
    sequence
    integer :: x
  end type
  type(t) :: a(3)
end module
subroutine s(b)
  use m, only: a
  type t
    sequence
    integer :: x
  end type
  type(t) :: b
  a = eoshift(a, 1, b)
end subroutine
