! Prints a call as `firfuzz run` lists it.
subroutine show(line, checksum)
  integer, value :: line, checksum
  print '(a,i0,a,i0,a)', 'external @_QPshow(', line, ', ', checksum, ')'
end
