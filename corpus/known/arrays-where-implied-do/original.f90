!firfuzz-flags: -O2 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.argument alias.value array.constructor array.reshape array.transfer bounds.lower constructor.implied-do dummy.pointer home.constant home.module home.pointer home.saved kind.other number.unknown reduce.any section.any section.lower-rank section.sliding statement.where step.wide stride.back stride.wide-back type.character variable.reused
module m1
  logical(1) :: b(1,3) = reshape([.true._1, .false._1, .true._1], [1, 3])
  logical(1), target :: c(-3:4) = [.false._1, .false._1, .true._1, .false._1, .false._1, .true._1, &
      .false._1, .true._1]
contains
  subroutine work(n, d, f)
    integer :: n
    integer :: i
    integer :: i2
    logical(1), pointer :: a(:)
    logical(1), pointer, intent(in) :: d(:)
    character(4), pointer :: f(:)
    character(4), parameter :: g(3,6) = reshape(['szgn', 'taho', 'ubip', 'vcjq', 'wdkr', 'xels', &
        'yfmt', 'zgnu', 'ahov', 'bipw', 'cjqx', 'dkry', 'elsz', 'fmta', 'gnub', 'hovc', 'ipwd', 'jqxe'], &
        [3, 6])
    allocate(a(2), source=[.true._1, .false._1])
    associate (h => (g(::n,2)))
      where ([a(n:2), ((any(b(i2,i-4:i-2:n)), i2 = 1, 1, n+1), i = n+4, n+2, 2), any(reshape(a(:n:-2), &
          [1]))])
        where (transfer(d(1:3:n), [.false._1])) f(n+3:2:-1) = h
      end where
    end associate
  end subroutine
  subroutine case1
    character(4), pointer :: e(:)
    allocate(e(2:4), source=['ahov', 'bipw', 'cjqx'])
    call work(1, c(2:-3:-2), e)
    if (any(e /= ['ahov', 'bipw', 'vcjq'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
