module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) {
    %0 = arith.muli %arg3, %arg0 : i8
    %1 = arith.muli %arg2, %arg0 : i8
    %2 = arith.muli %arg1, %arg0 : i8
    scf.for %arg4 = %0 to %1 step %2  : i8 {
    }
    return
  }
}
