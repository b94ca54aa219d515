!firfuzz-flags: -O1
program main
  logical :: a(2)
  character :: b(2), c(2)
  integer :: d(2)
  a = .true.
  b = 'b'
  c = 'c'
  where (a)
    where (b([2, 1]) > c) d = 0
  end where
end program
