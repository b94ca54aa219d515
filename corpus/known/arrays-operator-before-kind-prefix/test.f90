! RUN: flang -fsyntax-only %s

! A blank may separate a defined operator from a character literal with a kind.

subroutine s(c)
  character :: c
  interface operator(.first.)
    character function first(x)
      character(*), intent(in) :: x
    end function
  end interface
  c = .first. 1_'abc'
end subroutine
