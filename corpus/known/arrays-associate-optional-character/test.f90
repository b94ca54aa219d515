! RUN: flang -fsyntax-only %s

! An OPTIONAL character dummy of assumed length may be a selector.

subroutine work(b)
  character(*), optional :: b
  if (present(b)) then
    associate (c => b)
      c = 'x'
    end associate
  end if
end subroutine
