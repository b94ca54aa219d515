!firfuzz-flags: -O2 -mllvm -fdynamic-heap-array
! case 1: opt.O2 arrays.heap storage.pointer place.external argument.value flow.late-return write.host use.nested seed.5
module m1
  interface
    function f1(k) result(r)
      import
      integer, intent(in), value :: k
      integer, pointer :: r
    end function
  end interface
contains
  function same(a) result(r)
    integer, intent(in) :: a
    integer :: r
    r = 14
    r = a
  end function
end module
function f1(k) result(r)
  use m1, itself => f1
  integer, intent(in), value :: k
  integer, pointer :: r
  if (k < 0) then
    allocate(r)
    call fill(k + 9)
    return
  end if
  allocate(r)
  call fill(k)
contains
  subroutine fill(k)
    integer, intent(in) :: k
    r = k
  end subroutine
end function
subroutine case1
  use m1
  integer :: x
  x = same(f1(5))
  if (x /= 5) error stop 1
end subroutine
! case 2: opt.O2 arrays.heap type.real8 shape.vector attribute.volatile place.submodule argument.value flow.late-return use.expression seed.5
module m2
  interface
    module function f2(k) result(r)
      integer, intent(in), value :: k
      real(8), volatile :: r(2)
    end function
  end interface
end module
submodule (m2) body2
contains
  module function f2(k) result(r)
    integer, intent(in), value :: k
    real(8), volatile :: r(2)
    if (k < 0) then
      r = [k + 9 + 0.5_8, k + 10 + 0.5_8]
      return
    end if
    r = [k + 0.5_8, k + 1 + 0.5_8]
  end function
end submodule
subroutine case2
  use m2
  if (any(f2(5) /= [5.5_8, 6.5_8])) error stop 2
end subroutine
! case 3: opt.O2 arrays.heap type.record record.initialized field1.logical2 field2.real8 field3.integer place.submodule argument.value flow.early-return use.reallocate
module m3
  type :: t
    logical(2) :: c1
    real(8) :: c2
    integer :: c3
    integer :: preset = 77
  end type
  interface
    module function f3(k) result(r)
      integer, intent(in), value :: k
      type(t) :: r
    end function
  end interface
end module
submodule (m3) body3
contains
  module function f3(k) result(r)
    integer, intent(in), value :: k
    type(t) :: r
    if (k > 0) then
      r = t(logical(btest(k, 0), 2), k + 1 + 0.5_8, k + 2)
      return
    end if
    r = t(logical(btest(k + 9, 0), 2), k + 10 + 0.5_8, k + 11)
  end function
end submodule
subroutine case3
  use m3
  type(t), allocatable :: y
  y = f3(4)
  if ((y%c1 .neqv. .false._2) .or. y%c2 /= 5.5_8 .or. y%c3 /= 6 .or. y%preset /= 77) error stop 3
end subroutine
program main
  call case1
  call case2
  call case3
  print '(a)', 'PASS'
end program
