! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out

program p
  type t
    integer, allocatable :: w(:)
  end type
  type holder
    type(t) :: none(0)
    integer(8) :: n(16) = 1
  end type
  type(holder), allocatable :: a
  allocate(a)
  deallocate(a)
end
