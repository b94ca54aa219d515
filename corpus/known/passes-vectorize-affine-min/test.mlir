// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %0 = affine.min affine_map<(d0) -> (d0, 2)>(%n)
  }
  return
}
