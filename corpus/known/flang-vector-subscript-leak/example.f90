subroutine scatter(a, n)
  integer :: a(3), n
  interface
    function places(n)
      integer :: n, places(n)
    end function
  end interface
  a(places(n)) = 0
end subroutine
