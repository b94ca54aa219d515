module m
contains
  subroutine s(z, x, p)
    complex(8), value :: z
    real, target :: x
    real, pointer :: p
    x = 1
    p = 2
    x = x + 1
  end subroutine
end module
program main
  use m
  real, target :: x
  real, pointer :: p
  p => x
  call s((0d0, 0d0), x, p)
  if (x /= 3) error stop 1
end program
!firfuzz-flags: -O2
