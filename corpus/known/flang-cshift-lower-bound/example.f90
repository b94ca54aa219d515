program p
  integer :: v(4) = [4, 5, 6, 99]
  call rotate(v(1:3))
contains
  subroutine rotate(c)
    integer :: c(0:)
    print *, cshift(c, 1)
  end subroutine
end program
