! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -mllvm -inline-all %s -c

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
