! REQUIRES: target=x86_64{{.*}}
! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s
! RUN: ./a.out

program p
  type :: t
    real(10) :: x
    integer :: n
  end type
  type(t) :: a = t(1, 5)
  type(t), allocatable :: b
  allocate(b, source=a)
  if (b%n /= 5) error stop 1
end program
