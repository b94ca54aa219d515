func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
  %0:2 = scf.while (%arg5 = %arg1, %arg6 = %arg2) : (i8, i8) -> (i8, i8) {
    %1 = arith.cmpi ne, %arg5, %arg4 : i8
    %2 = scf.if %1 -> (i8) {
      scf.yield %arg0 : i8
    } else {
      scf.yield %arg6 : i8
    }
    scf.condition(%1) %2, %2 : i8, i8
  } do {
  ^bb0(%arg5: i8, %arg6: i8):
    scf.yield %arg3, %arg6 : i8, i8
  }
  return %0#0 : i8
}
