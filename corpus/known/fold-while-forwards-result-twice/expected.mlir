module {
  func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
    %0 = scf.while (%arg3 = %arg1, %arg4 = %arg1) : (i8, i8) -> i8 {
      %1 = arith.cmpi ne, %arg3, %arg2 : i8
      %2 = arith.select %1, %arg0, %arg4 : i8
      scf.condition(%1) %2 : i8
    } do {
    ^bb0(%arg3: i8):
      scf.yield %arg2, %arg3 : i8, i8
    }
    return %0 : i8
  }
}
