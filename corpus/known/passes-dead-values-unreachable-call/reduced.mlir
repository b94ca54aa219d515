func.func @f(%a: i8, %b: i8) -> i8 {
  %false = arith.constant false
  cf.cond_br %false, ^dead(%b : i8), ^live
^dead(%0: i8):
  %1 = call @g(%0) : (i8) -> i8
  return %a : i8
^live:
  %2 = call @g(%a) : (i8) -> i8
  return %2 : i8
}
func.func private @g(%x: i8) -> i8 {
  return %x : i8
}
