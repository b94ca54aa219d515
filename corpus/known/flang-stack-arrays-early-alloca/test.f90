! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -fstack-arrays %s
! RUN: ./a.out | FileCheck %s --match-full-lines

! The temporary for a + 2 outlives the stackrestore after the first call.
! CHECK: sum 44
! CHECK-NEXT: sum 52
program p
  call twice([1, 2, 3, 4, 5, 6, 7, 8], 3)
contains
  subroutine twice(a, n)
    integer :: a(:), n
    call show(label(n), a + 1)
    call show(label(n), a + 2)
  end subroutine
  function label(n)
    integer :: n
    character(n) :: label
    label = 'sum'
  end function
  subroutine show(tag, v)
    character(*) :: tag
    integer :: v(:)
    print *, tag, sum(v)
  end subroutine
end program
