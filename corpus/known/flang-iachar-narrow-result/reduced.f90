program p
  integer(2) :: a
  character(1, 4) :: b
  b = 4_'d'
  a = iachar(b, kind=2)
end
