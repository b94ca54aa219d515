! Ways to declare a BIND(C) procedure. Nothing calls any of them.
module shapes
  use iso_c_binding
  type, bind(c) :: point
    real(c_float) :: x(0:1)
  end type
  type, bind(c) :: box
    type(point) :: corners(2)
    type(c_ptr) :: label
    logical(c_bool) :: filled = .true.
  end type
end

module library
  use iso_c_binding
  use shapes, only: frame => box
  abstract interface
    subroutine callback(code) bind(c)
      import
      integer(c_long), value :: code
    end
  end interface
  interface
    subroutine draw(b, title, each, weights, n) bind(c, name="Draw")
      import
      type(frame), value :: b
      character(kind=c_char) :: title(*)
      procedure(callback) :: each
      real(c_double) :: weights(:)
      integer(c_int), optional :: n
    end
    subroutine switch(on) bind(c)
      logical(8), value :: on
    end
    subroutine fortran_only(b)
      import
      type(frame), value :: b
    end
  end interface
  interface area
    function area(scale, b) bind(c)
      import
      type(frame), value :: b
      real(c_double), value :: scale
      real(c_double) :: area
    end
  end interface
contains
  function twice(z) result(r) bind(c)
    complex(c_double_complex), value :: z
    complex(c_double_complex) :: r
    r = 2 * z
  end
end
