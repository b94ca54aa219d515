function pick(v, i) bind(c)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int) :: a(8)
  end type
  type(t), value :: v
  integer(c_int) :: i, pick
  pick = v%a(i)
end function
