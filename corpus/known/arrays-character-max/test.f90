! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

subroutine s(a, b, c)
  character :: a(2), b(2), c(2)
  a = max(b, c)
end subroutine
