! Prints PASS. Flang 22's abstract-result loses a VOLATILE result.
program volatile_result
  integer :: got(2), unused
  unused = 1
  got = both(4100)
  if (got(2) /= 4101) error stop 1
  print '(a)', 'PASS'
contains
  function both(k) result(r)
    integer, intent(in) :: k
    integer, volatile :: r(2)
    r = [k, k + 1]
  end function
end program
