// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-simplify-min-max))' | mlir-opt -o /dev/null

// The induction variable must stay a dimension of the simplified map.

func.func private @use(index)
func.func @f() {
  affine.for %i = 0 to 6 {
    %0 = affine.min affine_map<(d0) -> (d0 mod 3, 4)>(%i)
    func.call @use(%0) : (index) -> ()
  }
  return
}
