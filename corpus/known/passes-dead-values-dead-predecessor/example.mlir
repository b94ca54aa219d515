func.func private @use(index)
func.func @f(%a: index, %b: index, %n: index) {
  %c1 = arith.constant 1 : index
  cf.br ^loop(%a : index)
^unreachable:
  cf.br ^loop(%b : index)
^loop(%lb: index):
  scf.for %i = %lb to %n step %c1 {
    func.call @use(%i) : (index) -> ()
  }
  return
}
