func.func private @use(index)
func.func @f() {
  affine.for %i = 9223372036854775807 to -9223372036854775806 {
    func.call @use(%i) : (index) -> ()
  }
  return
}
