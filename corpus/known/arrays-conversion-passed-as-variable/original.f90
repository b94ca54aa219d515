!firfuzz-flags: -O2 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: bounds.lower call.elemental elemental.convert elemental.round home.component home.host number.unknown parameter.out reduce.maxloc section.any statement.call statement.sequence statement.twice stride.back stride.wide subscript.vector type.real variable.reused
module m1
  type :: holds_a
    real :: q(7:8)
  end type
  type :: holds_c
    real :: q(3,2,3)
  end type
contains
  elemental subroutine update(x, y)
    real, intent(out) :: x
    real, intent(in) :: y
    x = y
  end subroutine
  subroutine case1
    integer :: b(-3:5)
    b = [4, 1, 8, 6, 7, 9, 3, 2, 5]
    call work(3, 1, -1)
    if (any(b /= [4, 1, 8, 6, 2, 1, 3, 2, 5])) error stop 1
  contains
    subroutine work(n, n2, n3)
      integer :: n
      integer :: n2
      integer :: n3
      type(holds_a) :: a
      type(holds_c) :: c
      a%q = [1.0, 2.0]
      c%q = reshape([-2.0, 1.0, 0.0, 0.0, 3.0, 1.0, -1.0, 1.0, -1.0, 0.0, -1.0, 1.0, 0.0, -1.0, 0.0, &
          -1.0, 1.0, 0.0], [3, 2, 3])
      call update(a%q(7:8), real(a%q([8, 7]), 4))
      b(1:n:n2) = maxloc(ceiling(c%q(3:1:n2-2,n2+1:n:n2+1,n2+2:n2:n3)))
      b(1:n:n2) = maxloc(ceiling(c%q(3:1:n2-2,n2+1:n:n2+1,n2+2:n2:n3)))
      if (any(a%q /= [2.0, 1.0])) error stop 1
    end subroutine
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
