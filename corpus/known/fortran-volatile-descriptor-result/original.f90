!firfuzz-flags: -mllvm -fdynamic-heap-array
! case 1: arrays.heap type.integer1 storage.allocatable flow.overwrite allocation.source use.source context.branch seed.6
module m1
contains
  function f1(k) result(r)
    integer, intent(in) :: k
    integer(1), allocatable :: r
    allocate(r, source=int(k + 9, 1))
    deallocate(r)
    allocate(r, source=int(k, 1))
  end function
end module
subroutine case1
  use m1
  integer(1), allocatable :: y
  if (command_argument_count() < 9) then
    allocate(y, source=f1(6))
    if (y /= 6_1) error stop 1
    deallocate(y)
  end if
end subroutine
! case 2: arrays.heap type.record shape.vector storage.pointer class.extended field1.integer16 field2.real field3.real8 attribute.volatile place.submodule argument.value allocation.source
module m2
  type :: t
    integer(16) :: c1
    real :: c2
    real(8) :: c3
  end type
  type, extends(t) :: child
    integer :: extra
  end type
  interface
    module function f2(k) result(r)
      integer, intent(in), value :: k
      class(t), volatile, pointer :: r(:)
    end function
  end interface
contains
  subroutine verify1(a)
    class(t), intent(in) :: a(:)
    select type (a)
    type is (child)
      if (any(shape(a) /= [2])) error stop 2
      if (a(1)%c1 /= (-4_16) .or. a(1)%c2 /= 5.5 .or. a(1)%c3 /= 6.5_8 .or. a(1)%extra /= 4) error stop 2
      if (a(2)%c1 /= (-5_16) .or. a(2)%c2 /= 6.5 .or. a(2)%c3 /= 7.5_8 .or. a(2)%extra /= 5) error stop 2
    class default
      error stop 2
    end select
  end subroutine
end module
submodule (m2) body2
contains
  module function f2(k) result(r)
    integer, intent(in), value :: k
    class(t), volatile, pointer :: r(:)
    allocate(r, source=[child(-int(k, 16), k + 1 + 0.5, k + 2 + 0.5_8, extra=k), child(-int(k + 1, 16), &
        k + 2 + 0.5, k + 3 + 0.5_8, extra=k + 1)])
  end function
end submodule
subroutine case2
  use m2
  class(t), allocatable :: x(:)
  x = f2(4)
  call verify1(x)
end subroutine
! case 3: arrays.heap type.character shape.empty storage.allocatable length.automatic attribute.volatile place.internal allocation.assignment use.where context.branch seed.6
module m3
end module
subroutine case3
  use m3
  character(2) :: x(0)
  if (command_argument_count() < 9) then
    x = [character(2) ::]
    where ([logical :: ]) x = f3(6)
    if (any(x /= [character(2) ::])) error stop 3
  end if
contains
  function f3(k) result(r)
    integer, intent(in) :: k
    character(mod(k, 3) + 2), volatile, allocatable :: r(:)
    integer :: i
    r = [character(mod(k, 3) + 2) :: (repeat(achar(k + i + 47, 1), mod(k, 3) + 2), i = 1, 0)]
  end function
end subroutine
! case 4: arrays.heap storage.allocatable attribute.target place.internal flow.goto write.block use.reallocate seed.5
module m4
end module
subroutine case4
  use m4
  integer, allocatable :: y
  y = f4(5)
  if (y /= 5) error stop 4
contains
  function f4(k) result(r)
    integer, intent(in) :: k
    integer, target, allocatable :: r
    allocate(r)
    block
      volatile :: r
      r = k
    end block
    if (k > 0) go to 10
    allocate(r)
    block
      volatile :: r
      r = k + 9
    end block
    10 continue
  end function
end subroutine
! case 5: arrays.heap type.character attribute.namelist argument.value context.branch seed.5
module m5
contains
  function f5(k) result(r)
    integer, intent(in), value :: k
    character(3) :: r
    namelist /group/ r
    r = repeat(achar(k + 48, 1), 3)
  end function
end module
subroutine case5
  use m5
  character(3) :: x
  if (command_argument_count() < 9) then
    x = f5(5)
    if (x /= '555') error stop 5
  end if
end subroutine
program main
  call case1
  call case2
  call case3
  call case4
  call case5
  print '(a)', 'PASS'
end program
