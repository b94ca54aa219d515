module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i8, %arg3: i8) -> i8 {
    return %arg2 : i8
  }
}
