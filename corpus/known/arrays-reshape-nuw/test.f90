! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O3 %s
! RUN: ./a.out

program p
  type t
    integer :: n
  end type
  type(t) :: a(2), b(0:1)
  a = t(0)
  b = [t(4), t(5)]
  a = reshape(b, [2])
  if (any(a%n /= [4, 5])) error stop 1
end
