function f(i1, i2, i3, i4, i5, i6, s) bind(c)
  type, bind(c) :: pair
    integer(8) :: x, y
  end type
  type, bind(c) :: big
    integer(8) :: x, y, z
  end type
  integer(8), value :: i1, i2, i3, i4, i5, i6
  type(pair), value :: s
  type(big) :: f
  f%x = s%x
  f%y = s%y
  f%z = 0
end function
