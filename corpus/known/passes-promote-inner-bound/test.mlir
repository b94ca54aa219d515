// RUN: fir-opt %s --promote-to-affine | fir-opt -o /dev/null

// The outer induction variable must not become a symbol of the inner bound.

func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    fir.do_loop %j = %c1 to %i step %c1 {
    }
  }
  return
}
