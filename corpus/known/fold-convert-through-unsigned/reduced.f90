!firfuzz-flags: -funsigned
program p
  integer(1) :: byte
  integer(8) :: i, trips
  byte = -1
  trips = 0
  do i = 1, int(uint(byte, 1), 8)
    trips = trips + 1
  end do
  if (trips /= 255) error stop 1
end program
