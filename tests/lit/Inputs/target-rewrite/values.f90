! Values that targets split, coerce, pass in memory or give a hidden length.
module values
  use iso_c_binding, only: c_ptr
  type, bind(c) :: padded
    integer(1) :: flag
    integer(4) :: count
    real(8) :: weight
  end type
  type, bind(c) :: linked
    type(c_ptr) :: next
    real(4) :: x, y
  end type
  type, bind(c) :: large
    real(8) :: d(5)
    integer(2) :: last
  end type
  interface
    type(large) function outside(a, b, c, n) bind(c)
      import
      type(padded), value :: a
      type(linked), value :: b
      type(large), value :: c
      integer(1), value :: n
    end
  end interface
contains
  type(padded) function counted(a) bind(c)
    type(padded), value :: a
    counted%flag = a%flag
    counted%count = a%count + 1
    counted%weight = a%weight
  end
  type(large) function relay(a, b, c, n) bind(c)
    type(padded), value :: a
    type(linked), value :: b
    type(large), value :: c
    integer(1), value :: n
    relay = outside(a, b, c, n)
  end
  type(large) function indirect(p, a, b, c)
    procedure(outside) :: p
    type(padded) :: a
    type(linked) :: b
    type(large) :: c
    indirect = p(a, b, c, 1_1)
  end
end
