! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out

program p
  call rotate([4, 5, 6], 1)
contains
  subroutine rotate(c, n)
    integer :: c(0:), n, a(3)
    a = cshift(c, n)
    if (any(a /= [5, 6, 4])) error stop 1
  end subroutine
end
