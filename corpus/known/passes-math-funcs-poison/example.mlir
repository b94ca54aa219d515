func.func @f() {
  %p = ub.poison : i8
  %0 = math.ctlz %p : i8
  return
}
