subroutine scatter(a, n)
  integer :: a(3), n
  a(places(n)) = 0
contains
  function places(n)
    integer :: n, places(n), i
    places = [(i, i = 1, n)]
  end
end
!firfuzz-flags: -O2
