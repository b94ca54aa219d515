module labels
  interface
    subroutine label(x, y, a, b, c, width, height) bind(c)
      integer(8), value :: x, y, width, height
      character :: a, b, c
    end
  end interface
end
