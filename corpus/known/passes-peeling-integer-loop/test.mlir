// RUN: mlir-opt %s --scf-for-loop-peeling | mlir-opt -o /dev/null

// A loop over i32 must not get an affine.apply of its bounds.

func.func private @use(i32)
func.func @f(%lb: i32, %ub: i32, %step: i32) {
  scf.for %i = %lb to %ub step %step : i32 {
    func.call @use(%i) : (i32) -> ()
  }
  return
}
