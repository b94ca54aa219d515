module {
  func.func @f(%arg0: i8, %arg1: i8) {
    cf.br ^bb1(%arg1 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %arg0 : i8
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %alloca = memref.alloca() : memref<2xi8>
    %2 = arith.addi %0, %arg1 : i8
    cf.br ^bb1(%2 : i8)
  ^bb3:  // pred: ^bb1
    return
  }
}
