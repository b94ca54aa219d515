func.func @f(%first: i8, %next: i8) {
  %0 = affine.for %i = 0 to 2 iter_args(%x = %first) -> (i8) {
    func.call @use(%x) : (i8) -> ()
    affine.yield %next : i8
  }
  return
}
func.func private @use(i8)
