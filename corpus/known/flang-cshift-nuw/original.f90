subroutine rightwards(a, b)
  integer :: a(3), b(3)
  a = cshift(b, -1)
end
!firfuzz-flags: -O2
