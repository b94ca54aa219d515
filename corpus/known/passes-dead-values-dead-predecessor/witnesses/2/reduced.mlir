module {
  func.func @f(%arg0: i1, %arg1: i1) {
    cf.cond_br %arg0, ^bb1(%arg1 : i1), ^bb1(%arg0 : i1)
  ^bb1(%0: i1):  // 2 preds: ^bb0, ^bb0
    return
  }
}
