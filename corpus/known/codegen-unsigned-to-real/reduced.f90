!firfuzz-flags: -funsigned
program main
  unsigned(1), volatile :: u
  u = 200u_1
  if (real(u) /= 200) error stop 1
end program
