! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -funsigned %s
! RUN: ./a.out

program main
  unsigned(1), volatile :: u
  u = 200u_1
  if (real(u) /= 200) error stop 1
end program
