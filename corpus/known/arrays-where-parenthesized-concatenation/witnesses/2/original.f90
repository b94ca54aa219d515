!firfuzz-flags: -O1 -fversion-loops-for-stride -mllvm -opt-bisect-limit=0 -mllvm -opt-bisect-verbose=false
! arrays case 1: alias.associate alias.pointer assignment.converts bounds.lower character.trim dummy.assumed-size dummy.explicit dummy.intent dummy.optional elemental.compare home.allocatable home.automatic home.constant home.saved leaf.constant number.unknown rank.2 reduce.matmul section.all section.any statement.where type.character type.logical type.real where.masked-else
module m1
contains
  subroutine work(c, n, n2, n3, b1, n4)
    integer :: n
    integer :: n2
    integer :: n3
    integer :: n4
    logical :: a(3,3)
    integer, optional, intent(inout) :: c(4,*)
    real, parameter :: d(3,3) = reshape([3.0, 8.0, 7.0, 6.0, 1.0, 4.0, 5.0, 2.0, 9.0], [3, 3])
    integer :: e(0:n2,7:9)
    character(2) :: f(2:4,7:9)
    logical, allocatable, target :: g(:,:)
    logical, pointer :: h(:,:)
    logical, optional :: b1(n3-2:2,-3:1)
    logical :: c1(3,5) = reshape([.true., .false., .true., .true., .false., .true., .false., .false., &
        .true., .true., .true., .false., .true., .false., .true.], [3, 5])
    a = reshape([.false., .false., .true., .false., .true., .false., .true., .false., .false.], [3, 3])
    e = reshape([-2, 1, -2, -2, -1, 0, 1, -1, 2, 0, 3, 1, -2, 2, 3], [5, 3])
    f = reshape([' b', 'a ', 'a ', 'ba', 'bb', 'aa', '  ', 'ba', ' a'], [3, 3])
    allocate(g(4,4), source=reshape([.true., .false., .false., .false., .false., .true., .false., &
        .false., .false., .false., .false., .false., .false., .true., .true., .false.], [4, 4]))
    h => g(1:n3+1,2::n3-1)
    associate (d1 => c1)
      where (a(:,:))
        c(2:4:n,:n+2:n) = d(:,1:3)
      elsewhere (e(2:,::n2-3) <= len_trim(trim('bb') // f(n3:n2,:)))
        h = matmul(b1(:,n4:n4+2), d1(1:n4+5,3:))
      end where
    end associate
    if (any(g .neqv. reshape([.true., .false., .false., .false., .true., .true., .false., .false., &
        .false., .false., .true., .false., .false., .true., .false., .false.], [4, 4]))) error stop 1
  end subroutine
  subroutine case1
    integer :: b(4,3) = reshape([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], [4, 3])
    logical :: a1(0:2,-3:1) = reshape([.false., .true., .true., .false., .false., .false., .false., &
        .true., .true., .true., .true., .false., .true., .true., .false.], [3, 5])
    call work(b, 1, 4, 2, a1, -2)
    if (any(b /= reshape([4, 5, 6, 7, 8, 9, 1, 11, 12, 5, 14, 15], [4, 3]))) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
