// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The value yielded by the then branch is not visible in the "after" region.

func.func private @use(i32)
func.func @f(%cond: i1, %a: i32, %b: i32) -> i32 {
  %0 = scf.while (%x = %a) : (i32) -> i32 {
    %1 = scf.if %cond -> (i32) {
      scf.yield %x : i32
    } else {
      scf.yield %b : i32
    }
    scf.condition(%cond) %1 : i32
  } do {
  ^bb0(%y: i32):
    func.call @use(%y) : (i32) -> ()
    scf.yield %b : i32
  }
  return %0 : i32
}
