func.func @f(%a: index, %b: index) -> (index, i1) {
  %sum, %overflow = arith.addui_extended %a, %b : index, i1
  return %sum, %overflow : index, i1
}
