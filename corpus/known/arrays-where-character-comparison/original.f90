!firfuzz-flags: -O1 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: actual.section argument.dim array.constructor assignment.converts bounds.lower constructor.matrix dummy.allocatable dummy.assumed-shape dummy.intent dummy.pointer elemental.compare elemental.complex home.automatic home.component length.assumed number.unknown operand.scalar part.complex part.substring reduce.sum section.any size.no-characters statement.sequence statement.where stride.back stride.wide stride.wide-back subscript.computed-vector type.character type.complex type.logical type.real variable.reused where.else where.masked-else
module m1
  type :: holds_b1
    complex :: q
  end type
contains
  subroutine work(b, n, n2, n3, e, g, n4, a1, d1, n5, f1, h1)
    integer :: n
    integer :: n2
    integer :: n3
    integer :: n4
    integer :: n5
    integer, allocatable :: b(:)
    logical :: c(n+2:4)
    character(*), intent(in) :: e(:)
    integer, allocatable :: g(:,:)
    complex :: a1(n4:)
    type(holds_b1) :: b1
    logical, intent(in) :: d1(:,:)
    logical :: f1(:)
    integer, pointer :: h1(:)
    c = [.true., .true., .false., .false.]
    b1%q = (-5.0,-2.0)
    b(1:-1:n) = b(-2:0:n+2)
    where (c(n2:n3))
      where (c(n3+1:2:-1))
        where (e(modulo(sum(g(2:0:-1,:9), dim=2), 4)+1) > e(2::n2)(3:2)) a1(-1:-3:n) = cmplx(b1%q%im, b(n4))
      elsewhere ([d1(n5:2:n,n3:1:-1)])
        f1 = c(n5-1:3)
      elsewhere
        h1(1:n3) = b(-1)
      end where
    end where
  end subroutine
  subroutine case1
    integer, allocatable :: a(:)
    character(3) :: d(4) = ['tah', 'wdk', 'yfm', 'vcj']
    integer, allocatable :: f(:,:)
    complex :: h(7) = [(12.0,0.0), (23.0,1.0), (2.0,0.0), (25.0,-2.0), (15.0,-2.0), (27.0,0.0), &
        (28.0,1.0)]
    logical :: c1(5,3) = reshape([.true., .false., .true., .false., .false., .true., .false., .true., &
        .false., .false., .false., .true., .true., .true., .true.], [5, 3])
    logical :: e1(3) = [.true., .false., .true.]
    integer, pointer :: g1(:)
    allocate(a(-3:1), source=[0, -2, 1, -2, 0])
    allocate(f(0:2,7:10), source=reshape([11, 7, 12, 9, 1, 4, 5, 6, 10, 3, 8, 2], [3, 4]))
    allocate(g1(4), source=[3, 4, 1, 2])
    call work(a, -1, 1, 3, d, f, -3, h(5:1:-2), c1(3::2,1:3), 2, e1, g1)
    if (any(a /= [0, -2, -2, 1, -2])) error stop 1
    if (any(h /= [(12.0,0.0), (23.0,1.0), (2.0,0.0), (25.0,-2.0), (15.0,-2.0), (27.0,0.0), &
        (28.0,1.0)])) error stop 1
    if (any(e1 .neqv. [.true., .false., .true.])) error stop 1
    if (any(g1 /= [3, -2, 1, 2])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
