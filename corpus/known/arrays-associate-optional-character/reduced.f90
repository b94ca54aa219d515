subroutine work(b)
  character(*), optional :: b(2)
  associate (c => b)
    c = 'x'
  end associate
end subroutine
