// RUN: fir-opt %s --promote-to-affine > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%a: !fir.heap<!fir.array<6xi64>>, %n: index, %v: i64) {
  %c1 = arith.constant 1 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = fir.array_coor %a(%shape) %i : (!fir.heap<!fir.array<6xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    fir.store %v to %0 : !fir.ref<i64>
  }
  return
}
