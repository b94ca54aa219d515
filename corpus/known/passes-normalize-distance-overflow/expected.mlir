module {
  func.func private @use(index)
  func.func @f() {
    affine.for %arg0 = 9223372036854775807 to -9223372036854775806 {
      func.call @use(%arg0) : (index) -> ()
    }
    return
  }
}
