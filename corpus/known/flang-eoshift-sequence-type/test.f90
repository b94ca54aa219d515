! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s -c

module one
  type pt
    sequence
    integer :: x
  end type
  type(pt) :: row(3) = [pt(1), pt(2), pt(3)]
end module
program p
  use one, only: row
  type pt
    sequence
    integer :: x
  end type
  type(pt) :: fill
  fill%x = 9
  row = eoshift(row, 1, fill)
  if (row(3)%x /= 9) error stop 1
end
