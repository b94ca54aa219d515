! RUN: flang -fsyntax-only %s

! Conforming array constructors may have different numbers of items.

program main
  integer :: z(0)
  print *, [1, z] + [2]
end program
