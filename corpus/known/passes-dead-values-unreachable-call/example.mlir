func.func private @g(%x: i8) -> i8 {
  return %x : i8
}
func.func @f(%a: i8, %b: i8) -> i8 {
  %false = arith.constant false
  cf.cond_br %false, ^never(%b : i8), ^always
^never(%dead: i8):
  %0 = call @g(%dead) : (i8) -> i8
  return %a : i8
^always:
  %1 = call @g(%a) : (i8) -> i8
  return %1 : i8
}
