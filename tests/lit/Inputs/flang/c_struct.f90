! Prints PASS. Flang 19 expects the struct in memory, and C returns a register.
program c_struct
  type, bind(c) :: t
    integer :: i
  end type
  interface
    type(t) function made() bind(c)
      import
    end function
  end interface
  type(t) :: got
  got = made()
  if (got%i /= 4100) error stop 1
  print '(a)', 'PASS'
end program
!firfuzz-c: struct t { int i; };
!firfuzz-c: struct t made(void) { return (struct t){4100}; }
