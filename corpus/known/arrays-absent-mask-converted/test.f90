! RUN: flang -fc1 -fdebug-unparse %s | FileCheck %s

! A MASK that may be absent must not be wrapped in a conversion.

! CHECK: sum({{.*}},mask=m)

program main
  call work()
contains
  subroutine work(m)
    logical(8), optional :: m(:)
    print *, sum([4, 5], mask=m)
  end subroutine
end program
