// RUN: fir-opt %s --promote-to-affine | fir-opt -o /dev/null

// The index is not affine, so the store cannot become an affine.store.

func.func @f(%n: index, %a: !fir.ref<!fir.array<?xf32>>, %x: f32) {
  %c1 = arith.constant 1 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = arith.cmpi eq, %n, %c1 : index
    fir.if %0 {
      %1 = arith.muli %i, %i : index
      %2 = fir.array_coor %a(%shape) %1 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
      fir.store %x to %2 : !fir.ref<f32>
    }
  }
  return
}
