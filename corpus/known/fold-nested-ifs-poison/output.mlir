module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i1, %arg4: i1) -> i32 {
    %0 = arith.muli %arg4, %arg4 overflow<nsw, nuw> : i1
    %1 = arith.andi %arg0, %0 : i1
    %2 = arith.select %1, %arg2, %arg1 : i32
    return %2 : i32
  }
}
