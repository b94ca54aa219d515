module {
  func.func @f() -> i64 {
    %idx-1 = index.constant -1
    %0 = index.castu %idx-1 : index to i64
    return %0 : i64
  }
}
