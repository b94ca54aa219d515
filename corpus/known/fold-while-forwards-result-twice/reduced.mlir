module {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
    %0:2 = scf.while (%arg5 = %arg1, %arg6 = %arg2) : (i32, i32) -> (i32, i32) {
      %1 = arith.cmpi ne, %arg5, %arg4 : i32
      %2 = scf.if %1 -> (i32) {
        scf.yield %arg0 : i32
      } else {
        scf.yield %arg6 : i32
      }
      scf.condition(%1) %2, %2 : i32, i32
    } do {
    ^bb0(%arg5: i32, %arg6: i32):
      scf.yield %arg3, %arg6 : i32, i32
    }
    return %0#0 : i32
  }
}
