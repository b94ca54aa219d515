func.func @f(%arg0: i1, %arg1: i8, %arg2: i1, %arg3: i1, %arg4: i8) -> i8 {
  %0:2 = scf.while (%arg5 = %arg4, %arg6 = %arg0) : (i8, i1) -> (i1, i8) {
    %1 = scf.if %arg3 -> (i1) {
      scf.yield %arg6 : i1
    } else {
      scf.yield %arg2 : i1
    }
    scf.condition(%arg3) %1, %arg5 : i1, i8
  } do {
  ^bb0(%arg5: i1, %arg6: i8):
    %1 = scf.if %arg5 -> (i1) {
      scf.yield %arg5 : i1
    } else {
      scf.yield %arg5 : i1
    }
    scf.yield %arg1, %1 : i8, i1
  }
  return %0#1 : i8
}
