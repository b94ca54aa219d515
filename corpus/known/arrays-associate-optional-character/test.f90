! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

! arrays case 1: alias.associate dummy.explicit dummy.optional length.assumed type.character
module m1
contains
  subroutine work(b)
    character(*), optional :: b(2)
    character(1) :: d(2)
    d = ['g', 'h']
    associate (c => b)
      c = d
    end associate
  end subroutine
  subroutine case1
    character(1) :: a(2) = ['a', 'b']
    call work(a)
    if (any(a /= ['g', 'h'])) error stop 1
  end subroutine
end module
program main
  use m1, only: case1
  call case1
end program
