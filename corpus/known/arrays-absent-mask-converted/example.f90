program main
  call work()
contains
  subroutine work(m)
    logical(8), optional :: m(:)
    print *, sum([4, 5], mask=m)
  end subroutine
end program
