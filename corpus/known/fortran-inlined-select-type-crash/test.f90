! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -mllvm -inline-all %s -c

module m
contains
  subroutine callee(a)
    class(*) :: a
    select type (a)
    type is (integer)
      a = 1
    end select
  end subroutine
  subroutine caller(a)
    class(*) :: a
    call callee(a)
  end subroutine
end module
