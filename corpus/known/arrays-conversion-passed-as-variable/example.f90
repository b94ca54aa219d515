program main
  real :: a
  a = 1.0
  call update(a, real(a))
contains
  subroutine update(x, y)
    real, intent(out) :: x
    real, intent(in) :: y
    x = 2.0
    print *, y
  end subroutine
end program
