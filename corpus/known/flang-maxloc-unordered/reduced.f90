integer function integer_place(a)
  integer :: a(:)
  integer_place = maxloc(a, 1)
end
!firfuzz-flags: -O2
