! arrays case 1: function.elemental function.operator kind.other leaf.constant type.character
module m1
  interface operator(.o.)
    procedure last
  end interface
contains
  elemental function last(x, y) result(r)
    character(1, 4), intent(in) :: x
    character(1, 4) :: r
    character(1, 4), intent(in) :: y
    r = x
    r = y
  end function
  subroutine case1
    character(1, 4) :: a
    character(1, 4) :: b
    a = 4_'a'
    b = 4_'d'
    a = (b .o. 4_'g')
    if (a /= 4_'g') error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
