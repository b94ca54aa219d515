program p
  logical :: a(0)
  integer :: b(0)
  a = [b] > [integer ::]
end
