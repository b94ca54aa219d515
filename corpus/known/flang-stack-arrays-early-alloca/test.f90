! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -fstack-arrays %s
! RUN: ./a.out

module tally_m
contains
  subroutine weigh(tag, v, total)
    character(*), intent(in) :: tag
    integer, intent(in) :: v(:)
    integer, intent(out) :: total
    total = sum(v)
  end subroutine
  function label(n)
    integer, intent(in) :: n
    character(n) :: label
    label = 'x'
  end function
  subroutine twice(a, n, s1, s2)
    integer, intent(in) :: a(:), n
    integer, intent(out) :: s1, s2
    call weigh(label(n), a + 1, s1)
    call weigh(label(n), a + 2, s2)
  end subroutine
end module
program p
  use tally_m
  integer :: s1, s2
  call twice([1,2,3,4,5,6,7,8], 4, s1, s2)
  print *, s1, s2
  if (s1 /= 44 .or. s2 /= 52) error stop 1
end
