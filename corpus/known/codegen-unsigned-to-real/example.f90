program p
  unsigned(1) :: u
  u = 200u_1
  print *, real(u)
end program
