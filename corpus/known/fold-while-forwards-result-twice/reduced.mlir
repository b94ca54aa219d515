func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0:2 = scf.while (%i = %arg1, %kept = %arg1) : (i8, i8) -> (i8, i8) {
    %cond = arith.cmpi ne, %i, %arg2 : i8
    %1 = scf.if %cond -> (i8) {
      scf.yield %arg0 : i8
    } else {
      scf.yield %kept : i8
    }
    scf.condition(%cond) %1, %1 : i8, i8
  } do {
  ^bb0(%first: i8, %second: i8):
    scf.yield %arg2, %second : i8, i8
  }
  return %0#0 : i8
}
