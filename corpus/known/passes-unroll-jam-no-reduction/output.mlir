module {
  func.func @f(%arg0: i8, %arg1: i8) {
    call @use(%arg0) : (i8) -> ()
    call @use(%arg0) : (i8) -> ()
    return
  }
  func.func private @use(i8)
}
