! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang -O2 %s
! RUN: ./a.out

program p
  type trio
    sequence
    integer :: u, v, w
  end type
  type early
    sequence
    type(trio) :: body
    integer :: pad
  end type
  type late
    sequence
    integer :: pad
    type(trio) :: body
  end type
  type(early) :: e
  type(late) :: l
  equivalence (e, l)
  e%body%u = 10; e%body%v = 20; e%body%w = 30; e%pad = 40
  l%body = e%body
  print *, l%body
  if (l%body%u /= 10 .or. l%body%v /= 20 .or. l%body%w /= 30) error stop 1
end
