! arrays case 1: actual.section argument.absent array.constructor bounds.lower constructor.implied-do dummy.assumed-shape dummy.contiguous dummy.explicit dummy.intent dummy.value function.array kind.other leaf.index parameter.assumed-size part.substring section.any statement.where step.wide stride.back stride.wide subscript.computed type.character variable.reused
module m1
contains
  pure function flip(x, y) result(r)
    logical, intent(in) :: x(*)
    logical :: r(2)
    logical, intent(in), optional :: y(2)
    r = x(2:1:-1)
    if (present(y)) r = y
  end function
  subroutine work(b, d, f, none)
    logical, optional :: none(:)
    integer :: i
    integer :: i2
    integer :: i3
    logical, value :: b(0:2)
    logical, contiguous, intent(in) :: d(-3:)
    character(3), value :: f(0:)
    where ([flip(b(:3:2), none), (((d(modulo(int(i2, 1), 1_1)-3), i3 = 1, 1, -2), i2 = 5, 6, 2), i = 1, &
        1)]) f(2:4)(3:3) = f(4:2:-1)(1:1)
    if (any(f /= ['els', 'fmt', 'dkc', 'bib', 'cjq', 'aho', 'gnu'])) error stop 1
  end subroutine
  subroutine case1
    logical :: a(0:2) = [.true., .false., .true.]
    logical :: c(-3:-3) = [.false.]
    character(3) :: e(15) = ['wdk', 'fmt', 'els', 'kry', 'els', 'els', 'fmt', 'dkr', 'bip', 'cjq', &
        'aho', 'gnu', 'ubi', 'nub', 'gnu']
    call work(a, c, e(6:12))
    if (any(e /= ['wdk', 'fmt', 'els', 'kry', 'els', 'els', 'fmt', 'dkr', 'bip', 'cjq', 'aho', 'gnu', &
        'ubi', 'nub', 'gnu'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
