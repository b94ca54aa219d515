subroutine copy(v, n)
  integer, value :: v
  integer :: n
  n = v
end
!firfuzz-flags: -O2
