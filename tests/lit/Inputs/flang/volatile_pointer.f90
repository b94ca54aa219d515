! Flang 22 lowers `lost` to FIR that does not verify.
module results
contains
  subroutine unrelated(n)
    n = n + 1
  end subroutine
  function lost() result(r)
    integer, pointer, volatile :: r
    allocate(r)
  end function
end module
