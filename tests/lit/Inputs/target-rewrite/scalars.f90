! The same without structs, which some targets lack.
complex(8) function swapped(w)
  complex(8), value :: w
  swapped = cmplx(w%im, w%re, 8)
end
integer(8) function lengths(s, t, x)
  character(*) :: s, t
  real, target :: x
  lengths = len(s, 8) - len(t, 8)
  x = 0
end
subroutine calls(z, s, t)
  interface
    complex function other(s, t, z)
      character(*) :: s, t
      complex, value :: z
    end
    pure complex function same(z)
      complex, value :: z
    end
  end interface
  complex :: z
  character(*) :: s, t
  z = other(s, t, same(z))
end
subroutine named(f, s)
  character(*), external :: f
  character(*) :: s
  call pass_on(f, s)
end
