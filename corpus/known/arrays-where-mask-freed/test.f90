! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program p
  logical :: a(2) = [.true., .false.]
  integer :: b(2) = [4, 5]
  where (flip(a)) b = 8
  if (any(b /= [4, 8])) error stop 1
contains
  pure function flip(x) result(r)
    logical, intent(in) :: x(:)
    logical, allocatable :: r(:)
    r = x(2:1:-1)
  end function
end
