program main
  call work()
contains
  subroutine work(none)
    logical(8), optional :: none(:)
    if (minval([4, 5], mask=none) /= 4) error stop 1
  end subroutine
end program
