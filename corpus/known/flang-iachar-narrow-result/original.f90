!firfuzz-flags: -O2 -fversion-loops-for-stride -frepack-arrays -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: array.cshift attribute.target character.code dummy.explicit dummy.optional dummy.pointer kind.other leaf.constant number.unknown rank.2 record.array record.real section.any section.lower-rank size.zero statement.concurrent statement.sequence stride.wide type.character type.record variable.reused
module m1
  type :: t
    integer(1) :: n
    real :: x
    integer(1) :: v(3)
  end type
contains
  elemental function digest(x) result(r)
    type(t), intent(in) :: x
    integer(8) :: r
    r = x%n
    r = r + int(56 * x%x)
    r = r + 17 * (x%v(1) + 3_8 * x%v(2) + 9_8 * x%v(3))
  end function
  subroutine work(b, n, d, n2, f)
    integer :: n
    integer :: n2
    integer :: i
    integer(1), pointer :: b(:,:)
    character(1, 2) :: d(n+1:2)
    type(t), optional :: f(5)
    b(2:n:n+3,1:3) = cshift(reshape([integer(1) ::], [0, 3]), iachar(d(1), kind=1))
    b(1,n2:2) = cshift([12_1, 20_1], 1_1)
    do concurrent (i = 1:3)
      f(i) = t(1, 0.5, [2, 3, 4])
    end do
  end subroutine
  subroutine case1
    integer(1), pointer :: a(:,:)
    character(1, 2) :: c(2) = [2_' ', 2_'b']
    type(t) :: e(5) = [t(1, 0.5, [2, 3, 4]), t(0, 0.0, [1, 2, 3]), t(2, 1.0, [3, 4, 5]), t(3, 1.5, [4, &
        5, 6]), t(1, 0.5, [2, 3, 4])]
    allocate(a(1,3), source=reshape([1_1, 2_1, 3_1], [1, 3]))
    call work(a, 0, c, 1, e)
    if (any(a /= reshape([20_1, 12_1, 3_1], [1, 3]))) error stop 1
    if (any(digest(e) /= [828, 828, 828, 1328, 828])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
