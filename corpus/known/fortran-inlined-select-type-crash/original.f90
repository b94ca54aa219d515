!firfuzz-flags: -mllvm -inline-all
! case 1: inliner.all type.character shape.empty storage.pointer class.unlimited allocation.source use.source
module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    class(*), pointer :: r(:)
    integer :: i
    allocate(r, source=[character(3) :: (repeat(achar(k + i + 47, 1), 3), i = 1, 0)])
  end function
  subroutine verify1(a)
    class(*), intent(in) :: a(:)
    select type (a)
    type is (character(*))
      if (any(shape(a) /= [0])) error stop 1
      if (len(a) /= 3) error stop 1
      if (any(a /= [character(3) ::])) error stop 1
    class default
      error stop 1
    end select
  end subroutine
end module
subroutine case1
  use m1
  class(*), allocatable :: y(:)
  allocate(y, source=f1(4))
  call verify1(y)
  deallocate(y)
end subroutine
program main
  call case1
  print '(a)', 'PASS'
end program
