func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^join(%a : i32), ^other
^other:
  cf.br ^join(%b : i32)
^join(%unused: i32):
  return %b : i32
}
