subroutine work(b)
  character(*), optional :: b
  if (present(b)) then
    associate (c => b)
      c = 'x'
    end associate
  end if
end subroutine
