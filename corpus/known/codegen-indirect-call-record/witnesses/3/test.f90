! RUN: flang --target=aarch64-linux-gnu -S -emit-llvm %s -o - | FileCheck %s

! A direct and an indirect call both pass the struct in the last register.
! CHECK: call void @f({{.*}}, i32 7, [1 x i64] %{{[0-9]+}})
! CHECK: call void %{{[0-9]+}}({{.*}}, i32 7, [1 x i64] %{{[0-9]+}})
subroutine s(p, x)
  use iso_c_binding
  type, bind(c) :: t
    integer(c_int) :: i
  end type
  interface
    subroutine f(a, b, c, d, e, g, h, x) bind(c)
      import
      integer(c_int), value :: a, b, c, d, e, g, h
      type(t), value :: x
    end subroutine
  end interface
  procedure(f), pointer :: p
  type(t) :: x
  call f(1, 2, 3, 4, 5, 6, 7, x)
  call p(1, 2, 3, 4, 5, 6, 7, x)
end subroutine
