// RUN: fir-opt %s --promote-to-affine -o /dev/null

// A loop over a heap array is either promoted or left alone.

func.func @f(%a: !fir.heap<!fir.array<?xi32>>, %n: index, %v: i32) {
  %c1 = arith.constant 1 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = fir.array_coor %a(%shape) %i : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    fir.store %v to %0 : !fir.ref<i32>
  }
  return
}
