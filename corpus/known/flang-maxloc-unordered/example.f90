integer function f(a)
  integer :: a(:)
  f = maxloc(a, dim=1)
end
