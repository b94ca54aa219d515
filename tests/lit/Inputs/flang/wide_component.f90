! Prints PASS. Flang 22 copies only a part of this type.
program wide_component
  type :: t
    real(10) :: wide
    real :: last
  end type
  type(t) :: original = t(1, 2)
  type(t), allocatable :: copy
  allocate(copy, source=original)
  if (copy%last /= 2) error stop 1
  print '(a)', 'PASS'
end program
