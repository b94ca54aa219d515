// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func private @use(i1)
func.func @f(%cond: i1, %a: i1, %b: i1) -> i1 {
  %0 = scf.while (%x = %a) : (i1) -> i1 {
    %1 = scf.if %cond -> (i1) {
      scf.yield %x : i1
    } else {
      scf.yield %b : i1
    }
    scf.condition(%cond) %1 : i1
  } do {
  ^bb0(%y: i1):
    func.call @use(%y) : (i1) -> ()
    scf.yield %b : i1
  }
  return %0 : i1
}
