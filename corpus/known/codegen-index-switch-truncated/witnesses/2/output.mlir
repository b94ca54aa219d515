module {
  func.func @f(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
    %0 = arith.index_cast %arg0 : index to i32
    cf.switch %0 : i32, [
      default: ^bb3,
      0: ^bb1,
      2: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb4(%arg2 : i8)
  ^bb2:  // pred: ^bb0
    cf.br ^bb4(%arg1 : i8)
  ^bb3:  // pred: ^bb0
    cf.br ^bb4(%arg1 : i8)
  ^bb4(%1: i8):  // 3 preds: ^bb1, ^bb2, ^bb3
    return %1 : i8
  }
}
