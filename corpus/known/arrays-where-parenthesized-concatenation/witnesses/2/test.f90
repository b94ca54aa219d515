! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

! arrays case 1: character.trim elemental.compare leaf.constant statement.where type.character where.masked-else
module m1
contains
  subroutine case1
    logical :: a(2)
    integer :: b(2)
    integer :: c(2)
    integer :: d(2)
    character(1) :: e(2)
    integer :: f(2)
    integer :: g(2)
    a = [.true., .false.]
    b = [4, 5]
    c = [7, 8]
    d = [10, 11]
    e = ['m', 'n']
    f = [16, 17]
    g = [19, 20]
    where (a)
      b = c
    elsewhere (d <= len_trim(trim('m') // e))
      f = g
    end where
    if (any(b /= [7, 5])) error stop 1
    if (any(f /= [16, 17])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
