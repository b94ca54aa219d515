!firfuzz-flags: -O2 -fstack-arrays -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.pointer argument.absent argument.dim argument.per-line array.cshift dummy.assumed-shape dummy.pointer function.array home.saved leaf.constant number.unknown parameter.contiguous part.component rank.2 record.real reduce.matmul section.any section.sliding statement.do statement.twice statement.where stride.wide subscript.backwards subscript.vector variable.reused
module m1
  type :: t
    integer :: n
    real :: x
  end type
contains
  pure function flip(x, y) result(r)
    integer, intent(in), contiguous :: x(:)
    integer :: r(1)
    integer, intent(in), optional :: y(1)
    r = x(1:1:-1)
    if (present(y)) r = y
  end function
  elemental function digest(x) result(r)
    type(t), intent(in) :: x
    integer(8) :: r
    r = x%n
    r = r + int(56 * x%x)
  end function
  subroutine work(n, n2, c, n3, f, h, none)
    integer :: n
    integer :: n2
    integer :: n3
    integer :: i
    integer, optional :: none(:)
    logical, target :: a(3,5,1)
    integer :: c(:,:)
    logical, pointer :: d(:,:)
    type(t), pointer :: f(:,:)
    integer :: h(:)
    integer :: a1(5) = [4, 1, 2, 3, 6]
    a = reshape([.true., .true., .false., .false., .true., .false., .false., .true., .false., .false., &
        .false., .true., .true., .false., .true.], [3, 5, 1])
    d => a(n2+1:2,::2,n2)
    do i = n, 3
      where (matmul(cshift(a(5-i,:,::n2), flip(c(2:4:3,4-i), none), dim=1), cshift(d(:n3:3,:), &
          c(i-1,n3-1), dim=2))) f(:n3+2:n2,h)%n = cshift(f(a1(1:5),:n3)%n, 14, dim=2)
    end do
    do i = n, 3
      where (matmul(cshift(a(5-i,:,::n2), flip(c(2:4:3,4-i), none), dim=1), cshift(d(:n3:3,:), &
          c(i-1,n3-1), dim=2))) f(:n3+2:n2,h)%n = cshift(f(a1(1:5),:n3)%n, 14, dim=2)
    end do
  end subroutine
  subroutine case1
    integer :: b(2,2) = reshape([4, 5, 6, 7], [2, 2])
    type(t), pointer :: e(:,:)
    integer :: g(3) = [1, 3, 4]
    allocate(e(6,4), source=reshape([t(20, 0.0), t(11, 0.5), t(6, 3.0), t(1, 0.5), t(-8, -4.0), t(0, &
        0.0), t(-7, -3.5), t(9, 4.5), t(15, 2.5), t(6, 3.0), t(14, 2.0), t(11, 0.5), t(18, 4.0), t(0, 0.0), &
        t(-2, -1.0), t(10, 0.0), t(3, 1.5), t(16, 3.0), t(20, 0.0), t(17, 3.5), t(20, 0.0), t(-1, -0.5), &
        t(18, 4.0), t(18, 4.0)], [6, 4]))
    call work(2, 1, b, 3, e, g)
    if (any(digest(e) /= reshape([10, 46, 178, 29, -232, 0, -203, 261, 155, 174, 126, 39, 242, 10, -38, &
        10, 87, 184, 6, 189, 9, -29, 242, 242], [6, 4]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
