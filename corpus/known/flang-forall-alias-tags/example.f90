subroutine clear(next, first)
  integer :: next(3), first, i
  forall (i = 1:3) next(next(i)) = 0
  first = next(1)
end subroutine
