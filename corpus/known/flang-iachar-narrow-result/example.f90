program p
  character(kind=4) :: c
  c = 4_'d'
  print *, iachar(c, kind=2)
end program
