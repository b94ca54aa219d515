! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

program p
  logical :: a(0)
  integer :: b(0)
  a = [b] > [integer ::]
end
