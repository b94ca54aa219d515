subroutine turn(a, b)
  integer :: a(2, 4), b(2, 4)
  a = cshift(b, 1, dim=2)
end
!firfuzz-flags: -O2
