! Right: 1990. Flang 22 prints 1 and exits with 0. At fault: lowering (llvm-project 225387).
program p
  integer, target :: years(1990:1993) = 0
  class(*), pointer :: view(:)
  view => years
  print *, lbound(view, 1)
end
