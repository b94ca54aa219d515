program main
  integer :: a(2), n, c
  a = [1, 2]
  n = 1
  c = 4
  associate (b => a)
    block
      b(n) = c
    end block
  end associate
  if (any(a /= [4, 2])) error stop 1
end program
