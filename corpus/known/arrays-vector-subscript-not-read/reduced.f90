program main
  integer :: i
  character(1) :: a(2,3)
  a = reshape(['a', 'b', 'c', 'd', 'e', 'f'], [2, 3])
  forall (i = 1:2) a(:,i+1) = a([2, 1],i)
  if (any(a /= reshape(['a', 'b', 'b', 'a', 'd', 'c'], [2, 3]))) error stop 1
end program
