! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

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
