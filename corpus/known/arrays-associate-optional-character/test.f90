! RUN: rm -rf %t && mkdir %t && cd %t
! RUN: flang %s -c

subroutine work(b)
  character(*), optional :: b(2)
  associate (c => b)
    c = 'x'
  end associate
end subroutine
