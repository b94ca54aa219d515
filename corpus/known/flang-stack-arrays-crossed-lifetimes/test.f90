! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -fstack-arrays %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! The saved mask outlives the temporary for the argument of least.
! CHECK: 1 2 3 4 4 3 2 1
! CHECK-NEXT: 1 2 3 4 5 4 3 2
program p
  integer :: a(8), i
  do i = 1, 2
    a = [1, 2, 3, 4, 5, 6, 7, 8]
    where (a(i:) > least(a(i:) + 3)) a(i:) = copy(a(8:i:-1))
    print '(8i2)', a
  end do
contains
  integer function least(v)
    integer :: v(:)
    least = minval(v)
  end function
  function copy(v)
    integer :: v(:), copy(size(v))
    copy = v
  end function
end program
