program main
  integer :: a(2), n
  a = [1, 2]
  n = 1
  associate (b => a)
    block
      b(n) = 4
    end block
  end associate
  print *, a
end program
