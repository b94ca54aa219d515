subroutine run(f)
  interface
    subroutine f()
    end
  end interface
  procedure(f), pointer :: p
  p => f
  call p()
end
!firfuzz-flags: -O2
