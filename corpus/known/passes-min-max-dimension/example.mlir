func.func private @use(index)
func.func @f() {
  affine.for %i = 0 to 6 {
    %0 = affine.min affine_map<(d0) -> (d0 mod 3, 4)>(%i)
    func.call @use(%0) : (index) -> ()
  }
  return
}
