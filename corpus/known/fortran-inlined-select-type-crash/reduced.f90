! case 1: inliner.all storage.allocatable class.unlimited allocation.source
!firfuzz-flags: -mllvm -inline-all
module m1
contains
  subroutine verify1(a)
    class(*), intent(in) :: a
    select type (a)
    end select
  end subroutine
end module
subroutine case1
  use m1
  class(*), allocatable :: x
  allocate(x, source=1)
  call verify1(x)
end subroutine
