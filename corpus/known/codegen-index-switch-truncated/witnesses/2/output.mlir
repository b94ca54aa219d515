module {
  func.func @f() -> i32 {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.index_cast %c0 : index to i32
    cf.switch %0 : i32, [
      default: ^bb2,
      0: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%c1_i32 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%c0_i32 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
