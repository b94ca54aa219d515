subroutine unlink(next, n, first)
  integer :: next(3), n, first, i
  forall (i = 1:n) next(next(i)) = 0
  first = next(1)
end
!firfuzz-flags: -O2
